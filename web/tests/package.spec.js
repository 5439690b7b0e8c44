import { join } from "node:path";

import { BUILD, native, startPlainServer } from "./servers.js";
import { expect, test } from "./user.js";

test("the npm package runs in a browser with no bundler", async ({ page }) => {
  const server = await startPlainServer(join(BUILD, "web", "dist"));
  await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(server.url);
  const found = await page
    .evaluate(
      `import("./browser.js").then(({ analyze }) => analyze({ moves: "h8 i9" }, { nodes: 20000 }))`,
    )
    .finally(server.stop);
  const [{ score, pv }] = native([
    "analyze",
    "--moves",
    "h8 i9",
    "--nodes",
    "20000",
    "--lines",
    "1",
  ]);
  expect(found).toMatchObject({ score, pv });
});
