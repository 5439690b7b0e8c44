import { at, COLOURS } from "../../lib/enums";
import { hasMark, MARK, type Count } from "../../lib/count";
import type { Tally } from "../../lib/types";
import { pointsOf, type Point, type Position } from "../../lib/position";
import { Glyph, Shading, Stone, Wood } from "../board/glyphs";
import type { MarkStyle } from "../board/marks";
import { StoneChip } from "../ui/controls";
import { t } from "../i18n";
import { movesText, SIDES } from "../labels";
import { provenGroups, type Doubt } from "./counting";

const PARTS: [keyof Tally, string][] = [
  ["territory", t("Territory")],
  ["stones", t("Living stones")],
  ["captures", t("Captures")],
  ["dead", t("Dead stones taken")],
  ["compensation", t("For the handicap")],
  ["tax", t("Group tax")],
  ["button", t("Button|of button Go")],
  ["komi", t("Komi")],
  ["total", t("Total")],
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
              <StoneChip colour={colour} /> {SIDES[colour]}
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
  [MARK.dead, { kind: "dead" }, t("Dead")],
  [MARK.seki, { kind: "seki" }, t("Seki")],
  [MARK.unsealed, { kind: "unsealed" }, t("Unsealed")],
  [MARK.noPoint, { kind: "no point" }, t("Not counted")],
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
      points.length > MAX_NAMED
        ? t("{count, number} points|of the board", { count: points.length })
        : movesText(position, points);
    return (
      <li>
        <Sample mark={style} />
        <strong>{title}</strong> <span class="muted">{named || t("none")}</span>
      </li>
    );
  };
  const marked = (mark: number) =>
    pointsOf(position).filter((point) => hasMark(count, point, mark));
  const doubted = doubts.flatMap(({ stones }) => stones);
  const proven = provenGroups(count).map((stones) => at(stones, 0));
  return (
    <ul class="legend">
      <li>
        <Sample mark={{ kind: "territory", colour: "black", strength: 1 }} />
        <strong>{t("Territory")}</strong>
        <span class="muted">
          {count.finished ? t("a point each") : t("larger where it is surer")}
        </span>
      </li>
      {SIGNS.map(([mark, style, title]) => row(style, title, marked(mark)))}
      {proven.length > 0 && row({ kind: "square" }, t("Proven"), proven)}
      {doubted.length > 0 && row({ kind: "doubtful" }, t("Doubtful"), doubted)}
    </ul>
  );
}
