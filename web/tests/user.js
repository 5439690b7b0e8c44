// A user at the page, with a mouse, a finger or a keyboard alone.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

import { test as base, expect } from "@playwright/test";

import { startOwnServer } from "./servers.js";

const MAX_TABS = 150;
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

class User {
  constructor(page, input, url) {
    Object.assign(this, { page, input, url });
  }

  async visit(link = "") {
    await this.page.goto(this.url + (link && `#v=1&${link}`));
    await this.page.locator("[role=grid], .diagram").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("[role=grid], .diagram").waitFor();
  }

  /** From the next load on, for a test that needs no search or count. */
  withoutEngine() {
    return this.page.context().addInitScript("Worker = class { postMessage() {} }");
  }

  /** From the next load on, changes each request to the worker that has some key. */
  changeRequests(key, changes) {
    const change = ([key, changes]) => {
      const { prototype } = globalThis.Worker;
      const { postMessage } = prototype;
      prototype.postMessage = function ({ request, ...rest }) {
        postMessage.call(this, {
          ...rest,
          request: request?.[key] ? { ...request, ...changes } : request,
        });
      };
    };
    return this.page.context().addInitScript(change, [key, changes]);
  }

  /** So that Analyse does not keep a processor busy for the whole test. */
  withBriefAnalysis() {
    return this.changeRequests("lines", { nodes: 20 });
  }

  /** Another tab of the same browser. */
  async newTab(link) {
    const other = new User(await this.page.context().newPage(), this.input, this.url);
    await other.visit(link);
    return other;
  }

  /** While a dialog is open, only what is in it. The points are left out, as they slow a search. */
  get reach() {
    return this.page.locator(
      "dialog, #page:not(:has(dialog)) :is(header, .panel, .confirm, aside)",
    );
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  point(name) {
    return this.page.locator(`[role=grid] [aria-label^="${name}, "]`);
  }

  stones(colour) {
    return this.page.locator(`[role=grid] [aria-label$=", ${colour}"]`);
  }

  /** The points that have a stone, in the order of their names. */
  async hasStones(names) {
    const stones = this.page.locator("[role=grid] button:not(.empty)");
    const shown = () =>
      stones.evaluateAll((all) => all.map((each) => each.ariaLabel.split(",")[0]));
    const poll = expect.poll(async () => (await shown()).sort(), { intervals: [20] });
    await poll.toEqual(names.split(" ").filter(Boolean).sort());
  }

  /** In the Open dialog. */
  get earlierGames() {
    return this.page.getByRole("group", { name: "My games", exact: true }).getByRole("button");
  }

  sees(text) {
    return expect(this.page.locator("#page")).toContainText(text);
  }

  async tabTo(target) {
    let found = await target.elementHandle(); // as finding it takes far longer than a Tab
    for (let tabs = 0; tabs < MAX_TABS; tabs++) {
      const hasFocus = await found.evaluate((it) => (it.isConnected ? it.matches(":focus") : null));
      if (hasFocus) return;
      if (hasFocus === null) found = await target.elementHandle();
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async press(what) {
    // A tab behind another draws a frame a second, and a click waits for two.
    if (this.page.context().pages().length > 1) await this.page.bringToFront();
    const target = typeof what === "string" ? this.button(what, this.reach) : what;
    if (this.input === "mouse") return target.click();
    if (this.input === "touch") return target.tap();
    await expect(target).toBeEnabled();
    await this.tabTo(target);
    return this.page.keyboard.press("Enter");
  }

  async choose(label, option) {
    const select = this.reach.getByRole("combobox", { name: label, exact: true });
    if (this.input !== "keyboard") return select.selectOption({ label: option });
    await this.tabTo(select);
    const options = await select.locator("option").allTextContents();
    const steps = options.indexOf(option) - (await select.evaluate((e) => e.selectedIndex));
    for (let step = 0; step < Math.abs(steps); step++)
      await this.page.keyboard.press(steps > 0 ? "ArrowDown" : "ArrowUp");
    return expect(select).toHaveValue(option);
  }

  async slideTo(label, value) {
    const slider = this.page.getByRole("slider", { name: label });
    if (this.input !== "keyboard") return slider.fill(`${value}`);
    await this.tabTo(slider);
    await this.page.keyboard.press("Home");
    for (let step = 0; step < value; step++) await this.page.keyboard.press("ArrowRight");
  }

  async pick(name) {
    if (this.input !== "keyboard") return this.press(this.point(name));
    await this.tabTo(this.page.locator("[role=grid] [tabindex='0']"));
    await this.page.keyboard.type(name);
    await expect(this.point(name)).toBeFocused();
    return this.page.keyboard.press("Enter");
  }

  async play(moves) {
    for (const name of moves.split(" ")) {
      await this.pick(name);
      if (this.input !== "touch") continue;
      await expect(this.point(name)).toHaveAccessibleName(`${name}, empty`);
      await this.press(`Play ${name}`);
    }
  }

  async startGame(game, choices = {}) {
    await this.press("New game");
    await this.press(game);
    for (const [label, option] of Object.entries(choices)) await this.choose(label, option);
    await this.press("Start");
  }

  async openText(text) {
    await this.press("Open");
    const field = this.reach.getByRole("textbox");
    await (this.input === "keyboard" ? this.tabTo(field) : this.press(field));
    await this.page.keyboard.insertText(text);
    await this.press("Open the text");
  }

  openFile(name, content) {
    return this.openFiles({ [name]: content });
  }

  async openFiles(contents) {
    await this.press("Open");
    const files = Object.entries(contents).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    }));
    await this.page.getByLabel("Choose a file").setInputFiles(files);
  }

  async type(label, text) {
    const field = this.reach
      .getByLabel(label, { exact: true })
      .and(this.page.locator("input, textarea"));
    await (this.input === "keyboard" ? this.tabTo(field) : this.press(field));
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.type(text);
  }

  get comment() {
    return this.page.getByRole("textbox", { name: "Comment" });
  }

  async download(label) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return readFile(await file.path());
  }

  async savedSgf() {
    await this.press("Share");
    const sgf = `${await this.download("Download SGF")}`;
    await this.press("Close");
    return sgf.replaceAll("\n", "");
  }

  async sharedLink() {
    await this.press("Share");
    const link = await this.reach.getByRole("textbox").inputValue();
    await this.press("Close");
    return link.split("#v=1&")[1];
  }

  async checkAccess() {
    if (await this.page.evaluate("!window.axe"))
      await this.page.evaluate(await readFile(AXE, "utf8"));
    // Every rule runs either way, but describing each element that passes takes most of the time.
    const results = `axe.run({ resultTypes: ["violations"] }).then(JSON.stringify)`;
    const { violations, passes } = JSON.parse(await this.page.evaluate(results));
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(faults).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain("button-name");
    const width = await this.page.evaluate("document.documentElement.scrollWidth");
    expect(width).toBeLessThanOrEqual(this.page.viewportSize().width);
  }
}

export const test = base.extend({
  input: ["mouse", { option: true }],
  /** That the page sees. Tests run side by side, so most leave the engine one thread. */
  processors: [1, { option: true }],

  server: [
    // Playwright reads a fixture's needs from this pattern, so it must be one.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await startOwnServer();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],

  /** Every test also checks that the page throws nothing, and asks no other server for anything. */
  user: async ({ page, context, input, processors, server }, use) => {
    await context.addInitScript(
      `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${processors} })`,
    );
    const user = new User(page, input, server.url);
    const faults = [];
    context.on("weberror", (thrown) => faults.push(thrown.error().stack));
    context.on(
      "console",
      (said) => /Content Security/.test(said.text()) && faults.push(said.text()),
    );
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(user.url).origin) faults.push(request.url());
    });
    await use(user);
    expect(faults).toEqual([]);
  },
});

export { expect };
