import { useEffect, useState } from "preact/hooks";

import { GO_RULES, ROW_RULES } from "../../lib/enums";
import { formatTitles, type Reading } from "../../lib/record";
import { core } from "../state/engine";
import { source } from "../state/game";
import { dismiss } from "../state/notices";
import { isRereading, openFiles, openText, readAgain, refused } from "../state/open-file";
import { Button, Field, optionsFrom, Select, range } from "../ui/controls";
import { commaList, language, t } from "../i18n";
import { GAME_TITLES, RULES_TITLES } from "../labels";
import { Dialog, ErrorMessage } from "./dialog";
import { MyGames } from "./my-games";

const FORMATS = new Intl.ListFormat(language === "en" ? "en-GB" : language, {
  type: "disjunction",
}).format(formatTitles(core));
const ENCODINGS = ["UTF-8", "GB18030", "Big5", "Shift_JIS", "EUC-KR", "Latin1"];
const AS_GIVEN = [undefined, t("From the file")] as const;

function Overrides({ reading, onChange }: { reading: Reading; onChange: (next: Reading) => void }) {
  const rules = [
    ...optionsFrom(ROW_RULES, (name) => RULES_TITLES[name]),
    ...optionsFrom(GO_RULES, (name) => commaList(GAME_TITLES.go, RULES_TITLES[name])),
  ];
  const hasFile = refused.value ? refused.value.request : source.value;
  const field = <Key extends keyof Reading>(
    key: Key,
    label: string,
    options: (readonly [Reading[Key], string])[],
  ) => (
    <Select
      label={label}
      options={[AS_GIVEN, ...options]}
      value={reading[key]}
      onChange={(value) => onChange({ ...reading, [key]: value })}
    />
  );
  return (
    <details open={refused.value !== null || isRereading.value}>
      <summary>{t("If a record is misread")}</summary>
      <div class="fields">
        {field("rules", t("Rules"), rules)}
        {field("size", t("Size"), optionsFrom(range(3, 25)))}
        {field("k", t("In a row (k)"), optionsFrom(range(3, 25)))}
        {field("komi", t("Komi"), optionsFrom([0, 0.5, 5.5, 6, 6.5, 7, 7.5]))}
        {field(
          "encoding",
          t("Encoding"),
          ENCODINGS.map((name) => [name.toLowerCase(), name]),
        )}
      </div>
      {hasFile && <Button label={t("Read it again")} onClick={() => void readAgain(reading)} />}
    </details>
  );
}

export function OpenDialog() {
  const [text, setText] = useState("");
  // The overrides start as the game's own, but hold for another file only once they are changed.
  const [chosen, setChosen] = useState<Reading>();
  const reading = chosen ?? (refused.value ? refused.value.request : source.value)?.reading ?? {};
  useEffect(() => {
    dismiss("file"); // the dialog shows the same error
    return () => {
      refused.value = null;
      isRereading.value = false;
    };
  }, []);
  return (
    <Dialog title={t("Open a game")}>
      <label class="file-picker">
        <strong>{t("Choose a file")}</strong>
        <span class="muted">
          {t("or several, or drop them anywhere: {formats}", { formats: FORMATS })}
        </span>
        <input
          class="unseen"
          type="file"
          multiple
          onChange={({ currentTarget: input }) => {
            void openFiles([...(input.files ?? [])], chosen).then(() => (input.value = ""));
          }}
        />
      </label>
      <Field label={t("Or paste a record, a link or moves")}>
        <textarea
          rows={3}
          placeholder="h8 i9 j10"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Button
        label={t("Open the text")}
        kind="main"
        isOff={!text.trim()}
        onClick={() => openText(text, chosen)}
      />
      <ErrorMessage text={refused.value?.text ?? ""} />
      <Overrides reading={reading} onChange={setChosen} />
      <MyGames />
    </Dialog>
  );
}
