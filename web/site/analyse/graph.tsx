// How Black stands through the game. A proven result is hatched, apart from the estimates.
import { at } from "../../lib/enums";
import type { GameReview, ReviewedMove } from "../../lib/review";
import { sentences, t } from "../i18n";
import { leadText, percent, SIDES } from "../labels";

const [WIDTH, HEIGHT] = [360, 84];
const MIN_LEAD = 10;

function standing({ proven, lead, chance }: ReviewedMove, showsLead: boolean): string {
  if (proven)
    return proven === "draw"
      ? t("a proven draw")
      : t("a proven win for {side}", { side: SIDES[proven] });
  return t("about {value}", { value: showsLead ? leadText(lead) : percent(chance) });
}

interface GraphProps {
  review: GameReview;
  /** In Go the lead says more than the chance, which leaps about in a close game. */
  showsLead: boolean;
  /** The current move, if it is one of those reviewed. */
  current: number;
  onPick: (number: number) => void;
}

export function Graph({ review: { moves, mistakes }, showsLead, current, onPick }: GraphProps) {
  const last = Math.max(moves.length - 1, 1);
  const x = (number: number) => (WIDTH * number) / last;
  const widest = Math.max(MIN_LEAD, ...moves.map(({ lead }) => Math.abs(lead)));
  const share = ({ lead, chance }: ReviewedMove) =>
    showsLead ? 0.5 + (0.48 * lead) / widest : chance;
  const y = (number: number) => HEIGHT * (1 - share(at(moves, number)));
  const searched = moves.flatMap(({ isSearched }, number) => (isSearched ? number : []));
  const curve = searched.map((number) => `${x(number)} ${y(number)}`).join("L");
  const [from, to] = [x(searched[0] ?? 0), x(searched.at(-1) ?? 0)];
  const proofs = moves.map(({ proven }, number) =>
    proven ? `M${x(number - 0.5)} 0h${x(1)}V${HEIGHT}h${-x(1)}Z` : "",
  );
  const here = moves[current];
  return (
    <figure>
      <svg
        class="graph"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("Evaluation graph")}
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onPick(Math.round((last * (clientX - left)) / width));
        }}
      >
        <pattern
          id="hatch"
          width="5"
          height="5"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <path d="M2 0v5" />
        </pattern>
        {curve && <path class="white-share" d={`M${from} 0L${curve}L${to} 0Z`} />}
        {curve && <path class="black-share" d={`M${from} ${HEIGHT}L${curve}L${to} ${HEIGHT}Z`} />}
        <path d={proofs.join("")} fill="url(#hatch)" />
        <path class="middle" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        {here && <path class="cursor" d={`M${x(current)} 0V${HEIGHT}`} />}
        {mistakes.map((number) => (
          <circle cx={x(number)} cy={Math.min(Math.max(y(number), 5), HEIGHT - 5)} r="3.5" />
        ))}
      </svg>
      <figcaption class="muted small">
        {sentences(
          showsLead
            ? t("Black's lead.")
            : proofs.some(Boolean)
              ? t("Black's chance, hatched where proven.")
              : t("Black's chance."),
          here?.isSearched && t("Here: {standing}.", { standing: standing(here, showsLead) }),
        )}
      </figcaption>
    </figure>
  );
}
