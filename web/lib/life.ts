// Life and death in Go.
import { at, checkInteger, COLOURS, isGo } from "./enums.js";
import type { Core, Hooks } from "./core.js";
import { QuinstoneError } from "./error.js";
import { nameOf, pointsOf, type Point, type Position } from "./position.js";
import type { Life, LifeLine } from "./types.js";

const MARK = { target: 1, region: 2, presumed: 4 } as const;
const MAX_LINES = 16;

export interface LifeRequest {
  position: Position;
  target?: Point;
  tried: Point[];
  lines?: number;
  timeMs?: number;
  nodes?: number;
}

interface LineReply extends Pick<LifeLine, "result" | "best" | "exact" | "text"> {
  colour: number;
  koWinner: number;
  moves: Point[];
}

interface LifeReply extends Pick<Life, "status" | "exact" | "text" | "nodes" | "sgf"> {
  target: Point;
  colour: number;
  move: Point;
  attack: LineReply;
  defence: LineReply;
  lines: LineReply[];
  marks: Uint8Array;
}

function lineFrom(position: Position, { moves, colour, koWinner, ...rest }: LineReply): LifeLine {
  const pv = moves.map((move) => nameOf(position, move));
  const sides = { colour: at(COLOURS, colour), koWinner: COLOURS[koWinner] ?? null };
  return { ...rest, ...sides, move: at(pv, 0), pv };
}

export function life(core: Core, request: LifeRequest, hooks: Hooks): Life {
  const { position, target, tried, lines = 1, timeMs, nodes } = request;
  if (!isGo(position.rules)) throw new QuinstoneError("life is for Go: give the rules of Go");
  if (tried.length > MAX_LINES) throw new QuinstoneError(`try: at most ${MAX_LINES} moves`);
  const { marks, ...reply } = core.call(
    "life",
    {
      snapshot: position.snapshot,
      hasTarget: target !== undefined,
      target,
      tried,
      lines: checkInteger(lines, "lines", 1, MAX_LINES),
      timeMs: timeMs === undefined ? 0 : checkInteger(timeMs, "timeMs", 1, Number.MAX_SAFE_INTEGER),
      nodes: nodes === undefined ? 0 : checkInteger(nodes, "nodes", 1, Number.MAX_SAFE_INTEGER),
    },
    hooks,
  ) as LifeReply;
  const marked = (mark: number) =>
    pointsOf(position)
      .filter((point) => at(marks, point) & mark)
      .map((point) => nameOf(position, point));
  const move = nameOf(position, reply.move);
  const all = reply.lines.map((line) => lineFrom(position, line));
  return {
    ...reply,
    target: nameOf(position, reply.target),
    colour: at(COLOURS, reply.colour),
    move,
    pv: move === "pass" ? [move] : at(all, 0).pv,
    attack: lineFrom(position, reply.attack),
    defence: lineFrom(position, reply.defence),
    lines: all,
    stones: marked(MARK.target),
    region: marked(MARK.region),
    presumed: marked(MARK.presumed),
  };
}
