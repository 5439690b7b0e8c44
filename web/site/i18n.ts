// The page's language. Each message is written in English where it is used, in ICU's message
// format, and is its own key in the catalogues of locales/.
import { IntlMessageFormat } from "intl-messageformat";

import { readPreference, writePreference } from "./state/preferences";

export const LANGUAGES = { en: "English", zh: "简体中文", ja: "日本語", ko: "한국어" };
export type Language = keyof typeof LANGUAGES;

type Catalogue = Partial<Record<string, string>>;
const CATALOGUES = import.meta.glob<Catalogue>("./locales/*.json", { import: "default" });

const wanted = [
  new URLSearchParams(location.search).get("lang"),
  readPreference("language"),
  ...navigator.languages,
]
  .map((tag) => tag?.slice(0, 2) ?? "")
  .find((code): code is Language => Object.hasOwn(LANGUAGES, code));
const catalogue = await CATALOGUES[`./locales/${wanted ?? "en"}.json`]?.().catch(() => undefined);

export const language = (catalogue && wanted) ?? "en";
document.documentElement.lang = language === "zh" ? "zh-Hans" : language;

/** Messages are also made as modules load, so another language takes a new start. */
export function chooseLanguage(next: Language): void {
  writePreference("language", next);
  const address = new URL(location.href);
  if (readPreference("language") === next) address.searchParams.delete("lang");
  else address.searchParams.set("lang", next);
  location.replace(address);
}

const formats = new Map<string, IntlMessageFormat>();

/** What follows a bar tells apart two meanings of one English word, and is not shown. */
export function t(message: string, values?: Record<string, string | number | boolean>): string {
  let format = formats.get(message);
  if (!format) {
    const text = catalogue?.[message] ?? message.replace(/\|.*/, "");
    formats.set(
      message,
      (format = new IntlMessageFormat(text, language, undefined, { ignoreTag: true })),
    );
  }
  return format.format(values) as string;
}

/** One of the core's fixed phrases, such as why a move is illegal. Any other text stays as it is. */
export const translated = (phrase: string) =>
  (catalogue && Object.hasOwn(catalogue, phrase) ? catalogue[phrase] : null) ?? phrase;

type Part = string | false | null | undefined | 0;

/** Chinese and Japanese put no space between sentences. */
export const sentences = (...parts: Part[]) =>
  parts.filter(Boolean).join(language === "zh" || language === "ja" ? "" : " ");

export const semicolonList = (...parts: Part[]) =>
  parts.filter(Boolean).join({ en: "; ", ko: "; ", zh: "；", ja: "、" }[language]);

export const commaList = (...parts: Part[]) =>
  parts.filter(Boolean).join({ en: ", ", ko: ", ", zh: "，", ja: "、" }[language]);
