// Life and death, in the page's language.
import type { Position } from "../../lib/position";
import { pointNamed } from "../../lib/position";
import type { Life, LifeLine } from "../../lib/types";
import type { Mark } from "../board/marks";
import { t } from "../i18n";
import { SIDES } from "../labels";

export const pointsNamed = (position: Position, names: readonly string[]) =>
  names.map((name) => pointNamed(position, name));

export function statusText({ colour, target, status, exact }: Life): string {
  const said = { side: SIDES[colour], point: target, status };
  return exact
    ? t(
        "{side}'s group at {point} {status, select, alive {is alive} dead {is dead} seki {is alive in seki} ko {depends on a ko} other {is unsettled: whoever moves first decides}}.",
        said,
      )
    : t(
        "{side}'s group at {point} {status, select, alive {seems alive} dead {seems dead} seki {seems alive in seki} ko {seems to depend on a ko} other {seems unsettled}}.",
        said,
      );
}

export function resultText({ result, exact }: Pick<LifeLine, "result" | "exact">): string {
  return exact
    ? t(
        "{result, select, alive {The group lives.} dead {The group dies.} seki {The group lives in seki.} other {It comes to a ko.}}",
        { result },
      )
    : t(
        "{result, select, alive {The group seems to live.} dead {The group seems to die.} seki {The group seems to live in seki.} other {It seems to come to a ko.}}",
        { result },
      );
}

/** What a proof takes for granted. */
export const presumptionText = ({ exact, presumed }: Life) =>
  exact && presumed.length > 0 && t("This takes the stones around it to be safe.");

/** As everywhere, a proof is square and an estimate is round. */
export function groupMarks(position: Position, { stones, exact, colour }: Life): Mark[] {
  const description = exact
    ? t("the group, whose fate is proven")
    : t("the group, whose fate is an estimate");
  return pointsNamed(position, stones).flatMap((point): Mark[] =>
    position.stones[point] === colour
      ? [{ kind: exact ? "square" : "circle", point, description }]
      : [],
  );
}
