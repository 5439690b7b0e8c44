import { COLOURS } from "../../lib/enums";
import { hasMark, MARK, type Count } from "../../lib/count";
import type { Tally } from "../../lib/types";
import { pointsOf, type Point, type Position } from "../../lib/position";
import { Glyph, Shading, Stone, Wood } from "../board/glyphs";
import type { MarkStyle } from "../board/marks";
import { StoneChip } from "../ui/controls";
import { capitalise, plural, movesText } from "../labels";
import type { Doubt } from "./counting";

const PARTS: [keyof Tally, string][] = [
  ["territory", "Territory"],
  ["stones", "Living stones"],
  ["captures", "Captures"],
  ["dead", "Dead stones taken"],
  ["compensation", "For the handicap"],
  ["tax", "Group tax"],
  ["button", "Button"],
  ["komi", "Komi"],
  ["total", "Total"],
];

export function TallyTable({ tallies }: Pick<Count, "tallies">) {
  const shown = PARTS.filter(
    ([part]) => part === "total" || tallies.black[part] || tallies.white[part],
  );
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {COLOURS.map((colour) => (
            <th scope="col">
              <StoneChip colour={colour} /> {capitalise(colour)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map(([part, title]) => (
          <tr>
            <th scope="row">{title}</th>
            {COLOURS.map((colour) => (
              <td>{tallies[colour][part]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Sample({ mark }: { mark: MarkStyle }) {
  const hasStone = ["dead", "seki", "doubtful"].includes(mark.kind);
  return (
    <svg
      class="sample"
      viewBox="0 0 120 120"
      aria-hidden="true"
      stroke-linejoin="round"
      text-anchor="middle"
    >
      <Shading />
      <Wood width={120} height={120} />
      <g transform="translate(60 60)" opacity={mark.kind === "dead" ? 0.45 : 1}>
        {hasStone && <Stone colour="black" radius={46} />}
        <Glyph mark={{ ...mark, point: 0 }} under={hasStone ? "black" : null} radius={46} />
      </g>
    </svg>
  );
}

const MAX_NAMED = 12;
const SIGNS: [number, MarkStyle, string][] = [
  [MARK.dead, { kind: "dead" }, "Dead"],
  [MARK.seki, { kind: "seki" }, "Seki"],
  [MARK.unsealed, { kind: "unsealed" }, "Unsealed"],
  [MARK.noPoint, { kind: "no point" }, "Not counted"],
];

interface LegendProps {
  position: Position;
  count: Count;
  doubts: Doubt[];
}

/** Explains the marks, and lists the points that have them. */
export function Legend({ position, count, doubts }: LegendProps) {
  const row = (style: MarkStyle, title: string, points: Point[]) => {
    const named =
      points.length > MAX_NAMED ? plural(points.length, "point") : movesText(position, points);
    return (
      <li>
        <Sample mark={style} />
        <strong>{title}</strong> <span class="muted">{named || "none"}</span>
      </li>
    );
  };
  const marked = (mark: number) =>
    pointsOf(position).filter((point) => hasMark(count, point, mark));
  const doubted = doubts.flatMap(({ stones }) => stones);
  return (
    <ul class="legend">
      <li>
        <Sample mark={{ kind: "territory", colour: "black", strength: 1 }} />
        <strong>Territory</strong>
        <span class="muted">{count.finished ? "a point each" : "larger where it is surer"}</span>
      </li>
      {SIGNS.map(([mark, style, title]) => row(style, title, marked(mark)))}
      {doubted.length > 0 && row({ kind: "doubtful" }, "Doubtful", doubted)}
    </ul>
  );
}
