// The properties of the whole game. Each change is saved as it is typed.
import { batch } from "@preact/signals";
import { useState } from "preact/hooks";

import { GO_RULES, isGo, ROW_RULES, type Rules } from "../../lib/enums";
import { ROOT, type Reading } from "../../lib/record";
import { t } from "../i18n";
import { INFORMATION, RULES_TITLES } from "../labels";
import { parts, showVersion } from "../state/documents";
import { analysed, edit, edits, position, record, reviews, watch } from "../state/game";
import { cursorAt, nodeAt } from "../state/content";
import { errorSentence } from "../state/notices";
import { Button, Field, optionsFrom, Select } from "../ui/controls";
import { closeDialog, Dialog, ErrorMessage } from "./dialog";
import { komiFrom } from "./new-game";

export const MAX_TEXT = 50_000;

function textProps(key: string) {
  return {
    value: record.value.text(ROOT, key),
    maxLength: MAX_TEXT,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      edit((game) => game.setText(ROOT, key, currentTarget.value), `information ${key}`),
  };
}

/** The moves stay, and so does the place in them. */
function changeRules(reading: Reading): void {
  const cursor = analysed.value === null ? null : cursorAt(record.value, analysed.value);
  batch(() => {
    showVersion(parts.value, reading);
    analysed.value = cursor && nodeAt(record.value, cursor);
    edit(() => undefined);
  });
}

export function InformationDialog() {
  watch(edits);
  const [error, setError] = useState("");
  const { rules, komi, k } = position.value;
  const choices: readonly Rules[] = isGo(rules)
    ? GO_RULES
    : ROW_RULES.filter((each) => k === 5 || each !== "renju");
  const change = (reading: () => Reading) => {
    try {
      changeRules(reading());
      setError("");
    } catch (thrown) {
      setError(errorSentence(thrown));
    }
  };
  return (
    <Dialog title={t("Game information")}>
      <div class="fields pairs">
        {[...INFORMATION].map(([key, label]) => (
          <Field label={label}>
            <input {...textProps(key)} />
          </Field>
        ))}
        <Select
          label={t("Rules")}
          options={optionsFrom(choices, (name) => RULES_TITLES[name])}
          value={rules}
          onChange={(chosen) => change(() => ({ rules: chosen, ...(isGo(rules) && { komi }) }))}
        />
        {isGo(rules) && (
          <Field label={t("Komi")}>
            <input
              inputMode="decimal"
              defaultValue={komi}
              onChange={({ currentTarget }) =>
                change(() => ({ komi: komiFrom(currentTarget.value) ?? komi }))
              }
            />
          </Field>
        )}
      </div>
      {reviews.value.length > 0 && (
        <p class="muted small">
          {t("A review keeps the rules and the komi that it was made with.")}
        </p>
      )}
      <Field label={t("About the game")}>
        <textarea rows={3} {...textProps("GC")} />
      </Field>
      <ErrorMessage text={error} />
      <Button label={t("Done")} kind="main" onClick={closeDialog} />
    </Dialog>
  );
}
