// What an opening rule asks of a person: in words, on the board, and as buttons.
import { useState } from "preact/hooks";

import { COLOURS } from "../../lib/enums";
import { isStone, taskOf, type Action, type OpeningTask } from "../../lib/opening";
import { nameOf, pointAt, type Point, type Position } from "../../lib/position";
import type { Mark } from "../board/marks";
import { commaList, sentences, t } from "../i18n";
import { SIDES, STONES } from "../labels";
import { core } from "../state/engine";
import { position, session } from "../state/game";
import { Button, optionsFrom, range, Select } from "../ui/controls";
import { colourOf, hasSwaps, opening } from "./opening";

const playerName = (player: number) => (player ? t("The second player") : t("The first player"));

/** What a pick on the board does. Where a swap is allowed too, the user must first say to go on. */
export function pickKindOf({ allowed }: OpeningTask, goesOn: boolean) {
  if (allowed.includes("swap") && !goesOn) return undefined;
  return allowed.find((kind) => kind === "place" || kind === "offer" || kind === "choose");
}

export function taskText(asked: OpeningTask, goesOn: boolean): string {
  const { rule, actions } = opening.value ?? {};
  const who = hasSwaps(rule) ? playerName(asked.player) : SIDES[colourOf(asked.player, actions)];
  const kind = pickKindOf(asked, goesOn);
  if (kind === "place")
    return t("{who} places a {colour} stone", { who, colour: STONES[position.value.turn] });
  if (kind === "offer")
    return t("{who} offers fifth moves: {count} of {due}", {
      who,
      count: asked.offers.length,
      due: asked.offersDue,
    });
  if (kind === "choose") return t("{who} picks one of the fifth moves", { who });
  return asked.allowed.includes("declare")
    ? t("{who} says how many fifth moves", { who })
    : t("{who} chooses", { who });
}

const isLimited = ({ width, height }: Position, lines: number) =>
  2 * lines + 1 < Math.max(width, height);

export function zoneText(asked: OpeningTask): string {
  const { allowed, nearest, farthest } = asked;
  if (!allowed.includes("place")) return "";
  if (nearest)
    return t("It must be outside the central {side}×{side} square.", { side: 2 * nearest - 1 });
  if (!farthest) return t("It must be on the centre.");
  return isLimited(position.value, farthest)
    ? t("It must be within the central {side}×{side} square.", { side: 2 * farthest + 1 })
    : "";
}

export const offerMarks = (offers: readonly Point[]): Mark[] =>
  offers.map((point) => ({
    kind: "ghost",
    point,
    colour: "black",
    text: "5",
    description: t("offered as the fifth move"),
  }));

export function taskMarks(
  here: Position,
  { allowed, nearest, farthest, offers }: OpeningTask,
): Mark[] {
  const [x, y, lines] = [here.width >> 1, here.height >> 1, nearest ? nearest - 1 : farthest];
  if (!allowed.includes("place")) return here.moves.length === 4 ? offerMarks(offers) : [];
  return isLimited(here, lines)
    ? [{ kind: "zone", point: pointAt(x - lines, y - lines), to: pointAt(x + lines, y + lines) }]
    : [];
}

/** The latest choice of colours, and any declaration, until play has got under way. */
export function openingNews(here: Position): string {
  const { opening: whole } = session.value;
  const shown = opening.value ?? whole;
  if (!shown || here.moves.length > shown.actions.filter(isStone).length + 1) return "";
  const { actions } = shown;
  const place = actions.findLastIndex(({ kind }) => kind === "swap" || kind === "keep");
  const declared = actions.find(({ kind }) => kind === "declare");
  const choice = () => {
    const { player } = taskOf(core, here, { ...shown, actions: actions.slice(0, place) });
    return t("{who} took {side}.", {
      who: playerName(player),
      side: SIDES[colourOf(player, actions)],
    });
  };
  const isDue = declared && here.moves.length < 5;
  return sentences(
    place >= 0 && choice(),
    isDue &&
      t("Black must offer {count, plural, one {# fifth move} other {# fifth moves}}.", {
        count: declared.value,
      }),
  );
}

export function adviceText(asked: OpeningTask, actions: Action[]): string {
  const [mine, here] = [colourOf(asked.player, opening.value?.actions), position.value];
  const said = actions.map(({ kind, value }) => {
    if (kind === "declare") return t("declare {count}", { count: value });
    if (kind !== "swap" && kind !== "keep") return nameOf(here, value);
    return t("take {side}", {
      side: SIDES[(kind === "keep") === (mine === "black") ? "black" : "white"],
    });
  });
  const advice = commaList(...said);
  return actions[0]?.kind === "offer"
    ? t("Hint, by estimate: offer {advice}.", { advice })
    : t("Hint, by estimate: {advice}.", { advice });
}

function Declaration({ most, onAct }: { most: number; onAct: (action: Action) => void }) {
  const [count, setCount] = useState(2);
  return (
    <div class="fields">
      <Select
        label={t("Fifth moves")}
        options={optionsFrom(range(1, most))}
        value={count}
        onChange={setCount}
      />
      <Button
        label={t("Declare")}
        kind="main"
        onClick={() => onAct({ kind: "declare", value: count })}
      />
    </div>
  );
}

interface ChoicesProps {
  asked: OpeningTask;
  onAct: (action: Action) => void;
  onGoOn: () => void;
}

export function OpeningChoices({
  asked: { allowed, player, mostDeclared },
  onAct,
  onGoOn,
}: ChoicesProps) {
  if (allowed.includes("declare")) return <Declaration most={mostDeclared} onAct={onAct} />;
  const mine = colourOf(player, opening.value?.actions);
  return (
    <div class="buttons">
      {COLOURS.map((colour) => (
        <Button
          label={t("Take {side}", { side: SIDES[colour] })}
          kind="main"
          onClick={() => onAct({ kind: colour === mine ? "keep" : "swap", value: 0 })}
        />
      ))}
      {allowed.includes("place") && <Button label={t("Place two more")} onClick={onGoOn} />}
      {allowed.includes("offer") && <Button label={t("Offer ten fifth moves")} onClick={onGoOn} />}
    </div>
  );
}
