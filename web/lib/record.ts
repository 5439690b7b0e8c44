// A game record, which lives in an instance of the core. Making another there invalidates it.
import { COLOURS, checkInteger, checkRules, type Colour } from "./enums.js";
import { CoreError, type Core } from "./core.js";
import { QuinstoneError } from "./error.js";
import { komiOf, positionFrom, setDead, sidesOf } from "./position.js";
import type { BoardReply, Point, Position } from "./position.js";
import type { Reading } from "./types.js";

/** The root is 0. */
export type NodeId = number;
export const ROOT = 0;

export interface RecordNode {
  parent: NodeId;
  firstChild: NodeId;
  nextSibling: NodeId;
  /** Null if the node has no move. */
  colour: Colour | null;
  move: Point;
}

/** The way from the root to a node. */
export interface Lineage {
  nodes: NodeId[];
  /** Which child is taken at each step. Unlike a node's number, this survives saving. */
  path: number[];
  moves: number;
}

export type { Reading };

interface Note {
  text: string;
  decidedBy?: string;
  line?: number;
  column?: number;
}

function noteText({ text, decidedBy, line, column }: Note): string {
  const place = line ? `line ${line}, column ${column ?? 1}: ` : column ? `byte ${column}: ` : "";
  const option = decidedBy === "game" ? "rules" : decidedBy;
  return place + text + (option ? ` (set '${option}' to decide)` : "");
}

function errorOf(error: unknown): QuinstoneError {
  if (!(error instanceof CoreError)) throw error;
  const { fault } = error.reply as { fault?: Note };
  return new QuinstoneError(fault ? noteText(fault) : error.message);
}

/** One line of text was typed, and not cut off. Text with escapes is still in ISO 2022. */
function bytesOf(text: string) {
  const bytes = new TextEncoder().encode(text.includes("\n") ? text : `${text}\n`);
  return { bytes, encoding: text.includes("\x1b$") ? undefined : "utf-8" };
}

/** Of the formats that programs write, such as "SGF". */
export function formatTitles(core: Core): string[] {
  return (core.call("format_titles") as { titles: string[] }).titles;
}

export class GameRecord {
  private constructor(
    readonly core: Core,
    /** What was repaired or guessed in reading it. */
    readonly repairs: string[],
    /** Part of the game could not be read. */
    readonly isDamaged = false,
  ) {}

  static of(core: Core, position: Position): GameRecord {
    core.call("record_make", { snapshot: position.snapshot });
    return new GameRecord(core, []);
  }

  /** Each game of a file, or why it cannot be read. A game lasts until the next is asked for. */
  static *each(
    core: Core,
    file: Uint8Array | string,
    { rules, size, k, komi, encoding }: Reading = {},
  ) {
    const given = {
      ...(typeof file === "string" ? bytesOf(file) : { bytes: file, encoding }),
      rules: rules === undefined ? rules : checkRules(rules),
      k: k === undefined ? 0 : checkInteger(k, "k", 1, 25),
      ...komiOf(komi),
      ...sidesOf(size),
    };
    try {
      core.call("reader_open", given);
    } catch (error) {
      throw errorOf(error);
    }
    for (;;) {
      let game: GameRecord | QuinstoneError;
      try {
        type Reply = { hasEnded: boolean; repairs: Note[]; isDamaged: boolean };
        const reply = core.call("reader_next") as Reply;
        if (reply.hasEnded) return;
        game = new GameRecord(core, reply.repairs.map(noteText), reply.isDamaged);
      } catch (error) {
        game = errorOf(error);
      }
      yield game;
    }
  }

  static read(core: Core, file: Uint8Array | string, reading?: Reading, index = 0): GameRecord {
    let left = index;
    for (const game of GameRecord.each(core, file, reading)) {
      if (left-- > 0) continue;
      if (game instanceof QuinstoneError) throw game;
      return game;
    }
    throw new QuinstoneError("there is no game here");
  }

  node(node: NodeId): RecordNode {
    type Reply = Omit<RecordNode, "colour"> & { colour: number };
    const reply = this.core.call("record_node", { node }) as Reply;
    return { ...reply, colour: COLOURS[reply.colour] ?? null };
  }

  /** The first so many: a node may have millions. */
  children(node: NodeId, max: number): NodeId[] {
    const children = [];
    let child = this.node(node).firstChild;
    for (; child && children.length < max; child = this.node(child).nextSibling)
      children.push(child);
    return children;
  }

  lineage(node: NodeId): Lineage {
    const { nodes, path, moves } = this.core.call("record_lineage", { node }) as Lineage;
    return { nodes: [...nodes, ROOT].reverse(), path: path.reverse(), moves };
  }

  /** Goes as far along a path as the record does. */
  follow(path: readonly number[]): NodeId {
    return (this.core.call("record_follow", { path }) as { node: NodeId }).node;
  }

  /** The last node that first children lead to. */
  lineEnd(node: NodeId): NodeId {
    return (this.core.call("record_line_end", { node }) as { node: NodeId }).node;
  }

  /** The node of the main line after so many moves, and how many it has in all. */
  afterMoves(moves: number): { node: NodeId; moves: number } {
    return this.core.call("record_node_after", { moves }) as { node: NodeId; moves: number };
  }

  /** If `isBroken`, the position is the one before a move that cannot be played. */
  replay(node: NodeId): { position: Position; notes: string[]; isBroken: boolean } {
    type Reply = { position: BoardReply; notes: string[]; isBroken: boolean };
    const reply = this.core.call("record_replay", { node }) as Reply;
    return { ...reply, position: positionFrom(this.core, reply.position) };
  }

  /** Finds the child that has the move, or adds it. */
  addMove(node: NodeId, colour: Colour, move: Point): NodeId {
    const given = { node, colour: COLOURS.indexOf(colour), move };
    return (this.core.call("record_add_move", given) as { node: NodeId }).node;
  }

  remove(node: NodeId): void {
    this.core.call("record_remove", { node });
  }

  text(node: NodeId, name: string): string {
    return (this.core.call("record_text", { node, name }) as { text: string }).text;
  }

  setText(node: NodeId, name: string, text: string): void {
    this.core.call("record_set_text", { node, name, text });
  }

  /** Keeps a node's agreed dead stones, which `replay` gives back. Null withdraws them. */
  setDead(node: NodeId, dead: readonly Point[] | null): void {
    const { snapshot } = setDead(this.core, this.replay(node).position, dead);
    this.core.call("record_set_dead", { node, snapshot });
  }

  /** Gives the node that has the stone, which may be a new child. Null empties the point. */
  setStone(node: NodeId, point: Point, colour: Colour | null): NodeId {
    const given = { node, point, colour: colour ? COLOURS.indexOf(colour) : COLOURS.length };
    return (this.core.call("record_set_stone", given) as { node: NodeId }).node;
  }

  /** `losses` tell of what the format cannot hold. */
  toRenLib() {
    return this.core.call("record_write_renlib") as {
      bytes: Uint8Array<ArrayBuffer>;
      losses: string[];
    };
  }

  toSgf(): string {
    return (this.core.call("record_write") as { sgf: string }).sgf;
  }
}
