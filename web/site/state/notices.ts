import { signal } from "@preact/signals";

import { messageOf } from "../../lib/error";
import { capital } from "../words";

export interface Notice {
  /** A notice replaces the last one on its subject. One about a move goes with the position. */
  subject: "move" | "file" | "store" | "engine" | "weights";
  text: string;
  isFault?: boolean;
  actions?: { label: string; run: () => void }[];
}

export const notices = signal<Notice[]>([]);

export function dismiss(subject: Notice["subject"]): void {
  const shown = notices.peek();
  if (shown.some((notice) => notice.subject === subject))
    notices.value = shown.filter((notice) => notice.subject !== subject);
}

export function notify(notice: Notice): void {
  dismiss(notice.subject);
  notices.value = [...notices.peek(), notice];
}

export function notifyFault(error: unknown): void {
  notify({ subject: "engine", text: `${capital(messageOf(error))}.`, isFault: true });
}
