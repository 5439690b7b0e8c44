import { useLayoutEffect } from "preact/hooks";

import { openingOf } from "../../lib/opening";
import { ROOT } from "../../lib/record";
import { MAX_TEXT } from "../dialogs/information";
import { t } from "../i18n";
import { playersOf } from "../state/documents";
import { dialog, edit, edits, filled, node, position, record, source, watch } from "../state/game";
import { notifyError } from "../state/notices";
import { addWholeFile, chooseGame, titlesOf } from "../state/open-file";
import { MAX_LISTED } from "../state/from-file";
import type { Source } from "../state/content";
import { Button, Field, Select } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Card, GameHeading } from "../ui/layout";
import { MoveStepper } from "../ui/stepper";
import { RecordWarnings } from "../ui/warnings";
import { movesText, OPENING_TITLES, resultTitle, turnText } from "../labels";
import { EditingTools } from "./editing";
import { MoveGraph, showsGraph } from "./move-graph";
import { MoveTree } from "./moves";
import { mistakeSigns } from "./reviewing";

function GameChooser({ from }: { from: Source }) {
  const [titles, setTitles] = useStateFor<(string | null)[]>([], from.file);
  useLayoutEffect(() => void titlesOf(from).then(setTitles, notifyError), [from]);
  if (!titles.length) return null;
  const count = titles.length;
  return (
    <div class="link-row">
      <Select
        label={
          count < MAX_LISTED
            ? t("The file has {count} games", { count })
            : t("The file has these {count, number} games, and perhaps more", { count })
        }
        options={titles.map((title, place) => [
          place,
          t("Game {number}: {title}", { number: place + 1, title: title ?? t("cannot be read") }),
        ])}
        value={from.index}
        onChange={(place) => void chooseGame(from, place).catch(notifyError)}
      />
      <Button label={t("Save all")} onClick={() => void addWholeFile(from).catch(notifyError)} />
    </div>
  );
}

function Comment() {
  watch(edits);
  const [here, name] = [node.value, record.value.text(node.value, "N")];
  return (
    <Field label={name || t("Comment")} hidesLabel={!name}>
      <textarea
        key={here}
        class="comment"
        aria-label={t("Comment")}
        placeholder={t("Write a comment on this position")}
        maxLength={MAX_TEXT}
        value={record.value.text(here, "C")}
        onInput={({ currentTarget }) =>
          edit((game) => game.setText(here, "C", currentTarget.value), `comment ${here}`)
        }
      />
    </Field>
  );
}

export function RecordCard() {
  const [game, here] = [record.value, position.value];
  watch(edits);
  const about = [
    game.text(ROOT, "GN"),
    playersOf(game, filled.value),
    resultTitle(game.text(ROOT, "RE")),
    game.text(ROOT, "DT"),
  ].filter(Boolean);
  const [last, { rule }] = [here.moves.slice(-1), openingOf(game)];
  return (
    <Card>
      <div class="record-head">
        <div>
          <GameHeading position={here} rule={rule === "free" ? undefined : OPENING_TITLES[rule]} />
          {about.length > 0 && <p class="about">{about.join(" · ")}</p>}
        </div>
        <Button
          icon="pencil"
          label={t("Game information")}
          kind="icon"
          onClick={() => (dialog.value = "information")}
        />
      </div>
      {source.value?.isCollection && <GameChooser from={source.value} />}
      <MoveStepper>
        <span role="status">
          <span class="unseen">
            {last.length > 0 && `${t("After {move}:", { move: movesText(here, last) })} `}
          </span>
          {turnText(here)}
        </span>
      </MoveStepper>
      {showsGraph.value ? <MoveGraph /> : <MoveTree signs={mistakeSigns.value} />}
      <Comment />
      <EditingTools />
      <RecordWarnings />
    </Card>
  );
}
