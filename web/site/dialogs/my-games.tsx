// The stored games of all tabs, and those that have been deleted.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

import { rename, writer } from "../state/documents";
import { notifyError } from "../state/notices";
import { openEarlier, refused } from "../state/open-file";
import { downloadAll } from "../state/storage-errors";
import type { Summary } from "../storage/document";
import * as store from "../storage/store";
import { Button, Field } from "../ui/controls";
import { language, t } from "../i18n";
import { closeDialog } from "./dialog";

const ROWS_AT_A_TIME = 250;
const WHEN = new Intl.DateTimeFormat(language === "en" ? undefined : language, {
  dateStyle: "medium",
  timeStyle: "short",
});

async function choose(id: string): Promise<void> {
  refused.value = null;
  await openEarlier(id);
  if (!refused.peek()) closeDialog();
}

function Rows({ games, tool }: { games: Summary[]; tool?: (game: Summary) => ComponentChildren }) {
  const [max, setMax] = useState(ROWS_AT_A_TIME);
  return (
    <>
      <ul class="rows">
        {games.slice(0, max).map((game) => (
          <li key={game.id}>
            <div class="row-title">
              <Button label={game.title} kind="quiet" onClick={() => void choose(game.id)} />
              <span class="muted small">{game.details}</span>
            </div>
            {tool?.(game) ?? <span class="muted small">{WHEN.format(game.changedAt)}</span>}
          </li>
        ))}
      </ul>
      {games.length > max && (
        <Button
          label={t("Show more, of {count, plural, one {# game} other {# games}}", {
            count: games.length,
          })}
          onClick={() => setMax(2 * max)}
        />
      )}
    </>
  );
}

const deleter = (label: string, isDeleted: boolean) => (game: Summary) => (
  <Button
    label={label}
    about={game.title}
    onClick={() => void store.setDeleted(game.id, isDeleted)}
  />
);

function DeletedGames({ games, isOpen }: { games: Summary[]; isOpen: boolean }) {
  const [toErase, setToErase] = useState<string[] | null>(null);
  const erase = (ids: string[]) => {
    setToErase(null);
    void store.erase(ids);
  };
  return (
    <details class="earlier" open={isOpen}>
      <summary>{t("Deleted games")}</summary>
      <Rows games={games} tool={deleter(t("Bring back"), false)} />
      {toErase && (
        <p role="alert">
          {t("Erasing {count, plural, one {# game} other {# games}} cannot be undone.", {
            count: toErase.length,
          })}
        </p>
      )}
      <div class="buttons">
        <Button
          label={toErase ? t("Keep them") : t("Erase them…")}
          onClick={() => setToErase(toErase ? null : games.map(({ id }) => id))}
        />
        {toErase && <Button label={t("Erase for good")} onClick={() => erase(toErase)} />}
      </div>
    </details>
  );
}

function Renamer({ game }: { game: Summary }) {
  const name = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) =>
    rename(game.id, input.value.trim()).then(() => (input.value = ""), notifyError);
  return (
    <Field label={t("New name for {title}", { title: game.title })} hidesLabel>
      <input placeholder={t("New name")} maxLength={200} onChange={(event) => void name(event)} />
    </Field>
  );
}

/** Case, accents and the width of letters do not count. */
const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
const searchable = new WeakMap<Summary, string>();

function matches(game: Summary, words: string[]): boolean {
  const text = searchable.get(game) ?? folded(`${game.title} ${game.details ?? ""}`);
  searchable.set(game, text);
  return words.every((word) => text.includes(word));
}

export function MyGames() {
  const summaries = store.summaries.value;
  useEffect(() => void store.refresh(), []);
  const [mode, setMode] = useState<"deleting" | "naming" | null>(null);
  const [query, setQuery] = useState("");
  if (!summaries.length) return null;

  const words = folded(query).split(/\s+/).filter(Boolean);
  const { id: own, isStale } = writer.value;
  const isShown = ({ id }: Summary) => id === own.value && !isStale.value;
  // The game that is open is listed only where there is something to do with it.
  const isListed = (game: Summary) =>
    !game.deletedAt && (!isShown(game) || words.length > 0 || mode === "naming");
  const kept = summaries.filter((game) => isListed(game) && matches(game, words));
  const deleted = summaries.filter((game) => game.deletedAt && matches(game, words));
  const tools = {
    deleting: deleter(t("Delete"), true),
    naming: (game: Summary) => <Renamer game={game} />,
  };
  const toggle = (wanted: typeof mode) => () => setMode(mode === wanted ? null : wanted);
  return (
    <>
      <h3>{t("My games")}</h3>
      <div class="buttons">
        <Button label={t("Export all games")} onClick={downloadAll} />
        <Button
          label={mode === "naming" ? t("Stop naming") : t("Name games…")}
          onClick={toggle("naming")}
        />
        <Button
          label={mode === "deleting" ? t("Stop deleting") : t("Delete games…")}
          isOff={mode !== "deleting" && !kept.length}
          onClick={toggle("deleting")}
        />
      </div>
      <Field label={t("Search by name, player, event or date")}>
        <input
          type="search"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </Field>
      {words.length > 0 && (
        <p class="muted small" role="status">
          {t("{count, plural, one {# game} other {# games}} found", { count: kept.length })}
        </p>
      )}
      {kept.length > 0 && (
        <div class="earlier" role="group" aria-label={t("My games")}>
          <Rows games={kept} tool={mode ? tools[mode] : undefined} />
        </div>
      )}
      {deleted.length > 0 && <DeletedGames games={deleted} isOpen={mode === "deleting"} />}
    </>
  );
}
