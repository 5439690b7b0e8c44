import { expect, test } from "./user.js";

/** Stamped 100 ms apart, however busy the machine is. */
async function doubleTap({ page }, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.1]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await browser.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  }
}

test("a double tap does one thing", async ({ user }) => {
  await user.visit("view=play&rules=chinese&size=9&moves=E5 C3 G7");
  await doubleTap(user, user.button("Undo"));
  await doubleTap(user, user.point("D4"));
  await doubleTap(user, user.button("Pass"));
  await user.sees("Move 4: White passed");
  await user.hasStones("E5 C3 D4");
});

test("the bar that confirms a move covers nothing, and moves nothing", async ({ user, page }) => {
  await user.visit("view=play&rules=chinese");
  for (const size of [
    page.viewportSize(),
    { width: 360, height: 560 },
    { width: 740, height: 360 },
  ]) {
    await page.setViewportSize(size);
    const before = await user.button("Pass").boundingBox();
    await user.pick("K10");
    expect(await user.button("Pass").boundingBox()).toEqual(before);
    await expect(user.button("Play K10")).toBeInViewport({ ratio: 0.9 });
    const covered = await page.locator(".confirm").evaluate((bar) => {
      const { top, bottom, left, right } = bar.getBoundingClientRect();
      const others = bar.ownerDocument.querySelectorAll("button:not(.confirm *), select");
      return [...others].filter((other) => {
        const box = other.getBoundingClientRect();
        return box.top < bottom && box.bottom > top && box.left < right && box.right > left;
      }).length;
    });
    expect(covered).toBe(0);
    await user.press("Cancel");
  }
});
