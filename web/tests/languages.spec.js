import { IntlMessageFormat } from "intl-messageformat";

import { BLUNDER } from "./games.js";
import { catalogueOf, LANGUAGES, PHRASE_SOURCES, sourceMessages } from "./messages.js";
import { expect, test } from "./user.js";

function argumentsOf(message) {
  const names = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type && value ? [value] : []),
      ...Object.values(options).flatMap((option) => names(option.value)),
    ]);
  return [
    ...new Set(
      names(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst()),
    ),
  ].sort();
}

test("each catalogue has every message with its arguments, and nothing stale", () => {
  const messages = sourceMessages();
  expect(messages).toContain("Find mistakes");
  const [first] = LANGUAGES.map(catalogueOf);
  for (const catalogue of LANGUAGES.map(catalogueOf)) {
    expect(messages.filter((message) => !catalogue[message])).toEqual([]);
    expect(
      Object.keys(catalogue).filter(
        (key) => !messages.includes(key) && !PHRASE_SOURCES.includes(`"${key}"`),
      ),
    ).toEqual([]);
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(first).sort());
    expect(
      messages.filter(
        (message) => `${argumentsOf(catalogue[message])}` !== `${argumentsOf(message)}`,
      ),
    ).toEqual([]);
  }
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });
  const ja = catalogueOf("ja");

  test("a review has no English in it, and another language can be chosen", async ({
    user,
    page,
  }) => {
    await user.withBriefAnalysis();
    await user.visit(`moves=${BLUNDER}`);
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await user.choose(ja["Review time"], ja["{count} s"].replace("{count}", 3));
    await user.press(ja["Find mistakes"]);
    await expect(page.getByRole("list", { name: ja.Mistakes })).toContainText(
      ja["Proof|as against an estimate"],
    );
    expect(await page.locator(".panel").textContent()).not.toMatch(/[a-z]{3}/);
    await user.pick("h8");
    await user.sees(ja["the point is occupied"]);

    await user.press(ja["Language and settings"]);
    await user.choose(ja.Language, "English");
    await user.sees("loses by force"); // the review that was saved, in other words
    await user.reload();
    await user.sees("Find mistakes");
  });
});
