// One instance of the C core. bridge/bridge.h is the other half, and explains the calls.
import { decodeCharacter, guessEncoding } from "./decode.js";
import { QuinstoneError } from "./error.js";

export type Arguments = Record<
  string,
  number | boolean | string | Uint8Array | readonly number[] | undefined
>;

export interface Hooks<Progress = never> {
  isStopped?: () => boolean;
  onProgress?: (progress: Progress) => void;
}

/** A call that failed, with as much of its reply as was built. */
export class CoreError extends QuinstoneError {
  constructor(
    message: string,
    readonly reply: unknown,
  ) {
    super(message);
  }
}

type Container = Record<string, unknown> | unknown[];

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Core {
  readonly #exports: WebAssembly.Exports;
  readonly #keys = new Map<number, string>();
  #args: Arguments = {};
  #hooks: Hooks = {};
  #open: Container[] = [];

  /** Only threaded.wasm takes a memory. */
  constructor(
    readonly module: WebAssembly.Module,
    memory?: WebAssembly.Memory,
  ) {
    const imports = { js: this.#imports(), env: { ...(memory && { memory }) } };
    this.#exports = {
      memory,
      ...new WebAssembly.Instance(module, imports).exports,
    } as WebAssembly.Exports;
  }

  /** Instances that share a memory each need a stack of their own. */
  moveStack(top: number): void {
    (this.#exports.__stack_pointer as WebAssembly.Global).value = top;
  }

  /** The reply has whatever shape the export gives it, which the caller must know. */
  call(name: string, args: Arguments = {}, hooks: Hooks = {}): unknown {
    this.#args = args;
    this.#hooks = hooks;
    this.#open = [{}];
    const status = (this.#exports[name] as () => number)();
    const reply = this.#open[0];
    if (status === 0) return reply;
    throw new CoreError((this.call("status_text", { status }) as { text: string }).text, reply);
  }

  #imports(): WebAssembly.ModuleImports {
    const open = (key: number, container: Container) => {
      this.#put(key, container);
      this.#open.push(container);
    };
    return {
      arg_number: (key: number) => {
        const value = this.#argument(key) ?? 0;
        return typeof value === "object" ? value.length : Number(value);
      },
      arg_list: (key: number, to: number) => {
        new Int32Array(this.#memory, to).set((this.#argument(key) ?? []) as number[]);
      },
      arg_bytes: (key: number, to: number) => {
        new Uint8Array(this.#memory, to).set(this.#argument(key) as Uint8Array);
      },
      reply_number: (key: number, number: number) => this.#put(key, number),
      reply_bool: (key: number, flag: number) => this.#put(key, flag !== 0),
      reply_text: (key: number, text: number) => {
        if (text) this.#put(key, this.#text(text));
      },
      reply_bytes: (key: number, from: number, size: number) =>
        this.#put(key, new Uint8Array(this.#memory, from, size).slice()),
      reply_object: (key: number) => open(key, {}),
      reply_list: (key: number) => open(key, []),
      reply_end: () => this.#open.pop(),
      reply_progress: () => {
        this.#hooks.onProgress?.(this.#open[0] as never);
        this.#open = [{}];
      },
      // Each worker counts from its own start, and threads must agree on the time.
      clock_ms: () => performance.timeOrigin + performance.now(),
      is_stopped: () => this.#hooks.isStopped?.() ?? false,
      decode_character: (_context: number, encoding: number, from: number, size: number) =>
        decodeCharacter(this.#text(encoding), new Uint8Array(this.#memory, from, size)),
      guess_encoding: (from: number, size: number, to: number, room: number) =>
        encoder.encodeInto(
          guessEncoding(new Uint8Array(this.#memory, from, size)),
          new Uint8Array(this.#memory, to, room),
        ).written,
    };
  }

  // Growing the memory replaces its buffer, so no view of it is kept.
  get #memory(): ArrayBuffer {
    return (this.#exports.memory as WebAssembly.Memory).buffer;
  }

  #text(address: number): string {
    const bytes = new Uint8Array(this.#memory, address);
    return decoder.decode(bytes.slice(0, bytes.indexOf(0))); // it takes no shared memory
  }

  #key(address: number): string {
    let key = this.#keys.get(address);
    if (key === undefined) this.#keys.set(address, (key = this.#text(address)));
    return key;
  }

  #argument(key: number) {
    const value = this.#args[this.#key(key)];
    return typeof value === "string" ? encoder.encode(value) : value;
  }

  #put(key: number, value: unknown): void {
    const container = this.#open.at(-1);
    if (Array.isArray(container)) container.push(value);
    else if (container) container[this.#key(key)] = value;
  }
}
