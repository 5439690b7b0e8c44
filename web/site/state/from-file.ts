// A game of a file as a document.
import { openingOf } from "../../lib/opening";
import { ROOT, type GameRecord } from "../../lib/record";
import { importOf, newId, type StoredFile, type Write } from "../storage/document";
import { summaryFieldsOf } from "./documents";
import { TWO_PEOPLE } from "./session";
import { cursorAt, newState, partsOf, type Source, type State } from "./content";

export const MAX_LISTED = 1000;

export function documentFrom(
  record: GameRecord,
  file: StoredFile,
  how: Omit<Source, "file" | "name" | "repairs"> & { repairs?: string[] },
  carried?: Partial<State>,
): Write {
  const source = { repairs: record.repairs, ...how, file: file.id, name: file.name };
  const end = cursorAt(record, record.lineEnd(ROOT));
  const opening = openingOf(record);
  const session = opening.rule === "free" ? TWO_PEOPLE : { ...TWO_PEOPLE, opening };
  const state = { ...newState(session, end), ...carried, source };
  const summary = { ...summaryFieldsOf(record, state), id: newId(), changedAt: Date.now() };
  return { ...importOf(summary, partsOf(record.toSgf(), state)), file };
}
