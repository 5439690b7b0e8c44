// The package's five public functions. They take and give points by name, not by number.
import { at, isGo, checkInteger } from "./enums.js";
import { Core } from "./core.js";
import { count, hasMark, MARK, resultText, OWNERSHIP_SCALE, type Count } from "./count.js";
import { loadDetectorFor } from "./decode.js";
import { messageOf, QuinstoneError } from "./error.js";
import { nameOf, pointsOf, readPoints, setUp, stonesOf } from "./position.js";
import type { Point, Position } from "./position.js";
import { GameRecord } from "./record.js";
import type { GameReview, ReviewedMove } from "./review.js";
import type { Line as FoundLine, Report } from "./search.js";
import { checkGame, setWeights, type Network, type Weights } from "./weights.js";
import { WorkerClient, type StartWorker } from "./worker-client.js";
import type { Analysis, Api, Board, Game, Line, Review, Score } from "./types.js";

const DEFAULT_MS = 1000;
const DEFAULT_REVIEW_MS = 10_000;

const SETUP_KEYS = "rules size k komi handicap black white toMove moves captures dead".split(" ");
const RECORD_KEYS = ["record", "move", "rules", "size", "k", "komi", "encoding"];
const BUDGET_KEYS = ["timeMs", "nodes", "seed", "signal", "onProgress", "weights"];
const LIFE_KEYS = ["target", "try", "lines", "timeMs", "nodes", "signal", "weights"];
const SEARCH_KEYS = ["depth", "player", "level", "lines", "ownership"];

/** A misspelt key would otherwise give a sound answer to another question. */
function checkKeys(given: unknown, what: string, keys: string[]): void {
  if (typeof given !== "object" || !given || ArrayBuffer.isView(given))
    throw new QuinstoneError(`${what} must be an object, with any of ${keys.join(", ")}`);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown) throw new QuinstoneError(`no '${unknown}' in ${what}; use ${keys.join(", ")}`);
}

function load(core: Core, game: Game): { position: Position; record?: GameRecord } {
  checkKeys(
    game,
    "the game",
    Object.hasOwn(Object(game) as object, "record") ? RECORD_KEYS : SETUP_KEYS,
  );
  if (!("record" in game)) return { position: setUp(core, game) };
  if (typeof game.record !== "string" && !(game.record instanceof Uint8Array))
    throw new QuinstoneError("record: expected the file's text, or its bytes in a Uint8Array");
  if (!["string", "undefined"].includes(typeof game.encoding))
    throw new QuinstoneError('encoding: expected a name, such as "gb18030"');
  const record = GameRecord.read(core, game.record, game);
  const { moves } = record.afterMoves(0);
  const { node } = record.afterMoves(checkInteger(game.move ?? moves, "move", 0, moves));
  const { position, notes, isBroken } = record.replay(node);
  if (isBroken) throw new QuinstoneError(notes.at(-1));
  record.repairs.push(...notes);
  return { position, record };
}

const namer = (position: Position) => (point: Point) => nameOf(position, point);

function boardOf(position: Position, repairs: string[]): Board {
  const {
    rules,
    width,
    height,
    k,
    komi,
    handicap,
    turn: toMove,
    result: outcome,
    captures,
  } = position;
  const forbidden: Board["forbidden"] = {};
  position.fouls.forEach((foul, point) => {
    if (foul) forbidden[nameOf(position, point)] = foul;
  });
  const black = stonesOf(position, "black").map(namer(position));
  const white = stonesOf(position, "white").map(namer(position));
  const game = { rules, width, height, k, komi, handicap };
  return { ...game, black, white, toMove, outcome, forbidden, captures, repairs };
}

function lineOf(position: Position, line: FoundLine): Line {
  const { moves, score, proven, plies, isShortest: shortest, depth } = line;
  const pv = moves.map(namer(position));
  const isDecided = proven === "win" || proven === "loss";
  return { move: at(pv, 0), score, proven, plies: isDecided ? plies : null, shortest, depth, pv };
}

/** Row by row from the top left, from -1 to 1. */
const ownershipOf = (position: Position, ownership: number[]) =>
  pointsOf(position).map((point) => at(ownership, point) / OWNERSHIP_SCALE);

function analysisOf(position: Position, report: Report): Analysis {
  const { nodes, incomplete } = report;
  const ofGo = ({ lead, ownership }: Report | FoundLine) => ({
    ...(report.lead !== undefined && { lead }),
    ...(ownership && { ownership: ownershipOf(position, ownership) }),
  });
  const lines = report.lines.map((line) => ({ ...lineOf(position, line), ...ofGo(line) }));
  return { ...at(lines, 0), nodes, lines, incomplete, ...ofGo(report) };
}

function scoreOf(position: Position, counted: Count): Score {
  const points = pointsOf(position);
  const marked = (mark: number) =>
    points.filter((point) => hasMark(counted, point, mark)).map(namer(position));
  const proven = new Set(counted.groups.flatMap(({ exact, stones }) => (exact ? stones : [])));
  return {
    result: resultText(counted.lead),
    lead: counted.lead,
    finished: counted.finished,
    dead: marked(MARK.dead),
    seki: marked(MARK.seki),
    unsealed: marked(MARK.unsealed),
    unsettled: marked(MARK.unsettled),
    proven: points.filter((point) => proven.has(point)).map(namer(position)),
    ownership: ownershipOf(position, counted.ownership),
    count: counted.tallies,
    groups: counted.groups.map(({ stones, exact, confidence }) => {
      const has = (mark: number) => hasMark(counted, at(stones, 0), mark);
      return {
        colour: position.stones[at(stones, 0)] ?? "black",
        status: has(MARK.dead) ? "dead" : has(MARK.seki) ? "seki" : "alive",
        exact,
        unsettled: has(MARK.unsettled),
        confidence,
        stones: stones.map(namer(position)),
      };
    }),
  };
}

function goMoveOf(position: Position, { best, pointsLost, fateChanges = [] }: ReviewedMove) {
  const nameIfAny = (move?: Point | null) =>
    typeof move === "number" ? nameOf(position, move) : null;
  return {
    pointsLost: best ? pointsLost : null,
    best: best ? { ...lineOf(position, best), lead: best.lead } : null,
    fateChanges: fateChanges.map((change) => ({
      ...change,
      stone: nameOf(position, change.stone),
      stones: change.stones.map(namer(position)),
      better: nameIfAny(change.better),
      reply: nameIfAny(change.reply),
    })),
  };
}

function reviewOf(position: Position, found: GameReview): Review {
  const positions = found.moves.map((move, number) => ({
    number,
    chance: move.isSearched ? move.chance : null,
    lead: move.isSearched && isGo(position.rules) ? move.lead : null,
    outcome: move.proven,
    ...(isGo(position.rules) && goMoveOf(position, move)),
  }));
  const mistakes = found.mistakes.map((number) => {
    const { colour, move, verdict, isProven, text, better, refutation } = at(found.moves, number);
    return {
      ...at(positions, number),
      colour: colour ?? "black",
      move: nameOf(position, move),
      verdict: verdict ?? "costly",
      proven: isProven,
      text: text ?? "",
      better: better ? lineOf(position, better) : null,
      refutation: refutation ? lineOf(position, refutation) : null,
    };
  });
  const { summary, incomplete, players } = found;
  return { positions, mistakes, summary, incomplete, ...(players && { players }) };
}

/** Keeps the first success. After a failure, the server may be back by the next call. */
function once<T>(attempt: () => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  return () =>
    (kept ??= attempt().catch((error: unknown) => {
      kept = undefined;
      throw error;
    }));
}

type PackageFile = `${"quinstone" | "converter"}.wasm` | `${Network}.qsn`;

export function makeApi(
  read: (name: PackageFile) => Promise<Uint8Array<ArrayBuffer>>,
  startWorker: StartWorker,
): Api {
  const compile = async (name: PackageFile) => WebAssembly.compile(await read(name));
  const start = once(async () => new Core(await compile("quinstone.wasm")));
  const startFor = async (game: Game) => {
    await loadDetectorFor((Object(game) as { record?: unknown }).record);
    return start();
  };
  const newWorker = async () => new WorkerClient((await start()).module, startWorker);
  const theWorker = once(newWorker);

  const ownWeights = (network: Network) =>
    once(async (): Promise<Weights> => ({ network, bytes: await read(`${network}.qsn`) }));
  const builtIn = { gomoku: ownWeights("gomoku"), go: ownWeights("go") };
  const startScorer = once(async () => {
    const scorer = new Core((await start()).module);
    setWeights(scorer, await builtIn.go());
    return scorer;
  });

  const converter = once(() => compile("converter.wasm"));
  // On a worker of its own, whose end gives back the memory of the unzipped file.
  const convert = async (file: Uint8Array) => {
    const helper = await newWorker();
    return helper
      .run("convert", { converter: await converter(), file })
      .finally(() => helper.end());
  };
  const converted = new WeakMap<Uint8Array, () => Promise<Weights>>();

  // Each call waits for its weights, so that an answer never depends on how fast they came.
  const weightsFor = async ({ rules, k }: Position, file: unknown): Promise<Weights> => {
    const network = isGo(rules) ? "go" : "gomoku";
    if (file === undefined) return builtIn[network]();
    try {
      if (!(file instanceof Uint8Array)) throw new Error("expected a file's bytes in a Uint8Array");
      if (network === "gomoku" && k !== 5) throw new Error("only five in a row and Go have any");
      const load = converted.get(file) ?? once(() => convert(file));
      converted.set(file, load);
      const weights = await load();
      checkGame(weights, network);
      return weights;
    } catch (error) {
      throw new QuinstoneError(`weights: ${messageOf(error)}`);
    }
  };

  return {
    async inspect(game) {
      const { position, record } = load(await startFor(game), game);
      return boardOf(position, record?.repairs ?? []);
    },

    async analyze(game, options = {}) {
      checkKeys(options, "the options", [...BUDGET_KEYS, ...SEARCH_KEYS]);
      const { position } = load(await startFor(game), game);
      const { signal, onProgress, weights: file, ...request } = options;
      const [worker, weights] = await Promise.all([theWorker(), weightsFor(position, file)]);
      const { player = "engine", nodes, depth } = request;
      if (options.ownership && !(player === "engine" && isGo(position.rules)))
        throw new QuinstoneError("ownership is for the engine in Go");
      const hasDepth = player !== "mcts" && !(player === "engine" && isGo(position.rules));
      const isLimited = nodes !== undefined || (hasDepth && depth !== undefined);
      const timeMs = request.timeMs ?? (isLimited ? undefined : DEFAULT_MS);
      const report = await worker.run(
        "search",
        { ...request, position, timeMs, clearsEngine: true },
        {
          signal,
          weights,
          onProgress: onProgress && ((found) => onProgress(analysisOf(position, found))),
        },
      );
      return analysisOf(position, report);
    },

    async score(game, options = {}) {
      checkKeys(options, "the options", ["method", "dead", "weights"]);
      const core = await startFor(game);
      const { position } = load(core, game);
      const { method, dead, weights: file } = options;
      const given =
        dead === "auto"
          ? null
          : dead === undefined
            ? dead
            : readPoints(core, position, dead, "dead");
      const request = { position, method, dead: given };
      if (file === undefined || !isGo(position.rules))
        return scoreOf(position, count(await startScorer(), request));
      // A large network would hold up the caller's thread for seconds.
      const [worker, weights] = await Promise.all([theWorker(), weightsFor(position, file)]);
      return scoreOf(position, await worker.run("count", request, { weights }));
    },

    async life(game, options = {}) {
      checkKeys(options, "the options", LIFE_KEYS);
      const core = await startFor(game);
      const { position } = load(core, game);
      const { lines, nodes, signal, weights: file } = options;
      const read = (key: "target" | "try") => readPoints(core, position, options[key] ?? [], key);
      const [[target, another], tried] = [read("target"), read("try")];
      if (options.target !== undefined && (target === undefined || another !== undefined))
        throw new QuinstoneError("target: expected one point");
      const timeMs = options.timeMs ?? (nodes === undefined ? DEFAULT_MS : undefined);
      const [worker, weights] = await Promise.all([theWorker(), weightsFor(position, file)]);
      const request = { position, target, tried, lines, timeMs, nodes };
      return worker.run("life", request, { signal, weights });
    },

    async review(game, options = {}) {
      checkKeys(options, "the options", BUDGET_KEYS);
      const core = await startFor(game);
      if (Object.hasOwn(Object(game) as object, "move"))
        throw new QuinstoneError("a review takes the whole game, and no 'move'");
      const { position, record = GameRecord.of(core, position) } = load(core, game);
      const sgf = record.toSgf(); // another call may replace the record while this one waits
      const { signal, onProgress, nodes, seed, weights: file } = options;
      const [worker, weights] = await Promise.all([theWorker(), weightsFor(position, file)]);
      const timeMs = options.timeMs ?? (nodes === undefined ? DEFAULT_REVIEW_MS : undefined);
      const found = await worker.run(
        "review",
        { sgf, path: [], timeMs, nodes, seed },
        { signal, weights, onProgress: ({ done = 0 }) => onProgress?.(done) },
      );
      return reviewOf(position, found);
    },
  };
}
