import { signal } from "@preact/signals";

import { t } from "../i18n";
import { capitalise, causeOf } from "../labels";

/** These last, so they stand in the panel, where they cover nothing. The gravest is first. */
export const LASTING = ["store", "version 1", "document", "deleted", "opened", "update"] as const;

export interface Notice {
  /** A notice replaces the last one on its subject. One about a move goes with the position. */
  subject: "move" | "file" | "engine" | "weights" | (typeof LASTING)[number];
  text: string;
  isError?: boolean;
  /** Whether a lasting one that is no error interrupts a screen reader all the same. */
  isUrgent?: boolean;
  actions?: { label: string; run: () => void }[];
}

export const notices = signal<Notice[]>([]);

export function dismiss(...subjects: Notice["subject"][]): void {
  const left = notices.peek().filter(({ subject }) => !subjects.includes(subject));
  if (left.length < notices.peek().length) notices.value = left;
}

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ subject }) => subject !== notice.subject), notice];
}

export const errorSentence = (error: unknown) =>
  t("{cause}.", { cause: capitalise(causeOf(error)) });

export function notifyError(error: unknown): void {
  notify({ subject: "engine", text: errorSentence(error), isError: true });
}
