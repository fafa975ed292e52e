// What a pan costs depends on how many layers Chromium has to put together for each frame.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest } from "./harness";
import { BLANK, Table } from "./table-driver";
import { EVERY_SET, playedRecord } from "./table-games";

/** The page and its panels take about ten. A landscape that falls apart takes fifty more. */
const MOST_LAYERS = 20;

async function countLayers(page: Page): Promise<number> {
  await page.waitForFunction(() => document.images.length > 100 && [...document.images].every((image) => image.complete));
  await page.screenshot();
  const session = await page.context().newCDPSession(page);
  const count = new Promise<number>((found) => session.on("LayerTree.layerTreeDidChange", ({ layers }) => layers && found(layers.length)));
  await session.send("LayerTree.enable");
  // The layers are told of only when they are next put together.
  await page.setViewportSize({ width: 1400, height: 900 });
  return count;
}

browserTest("a large and ragged landscape stays in a few compositor layers", async ({ server, open }) => {
  const record = await playedRecord({ sets: EVERY_SET, players: 2, seed: 1 });
  const { page } = await Table.start(await open(BLANK), server, { seats: ["human", "human"], record });
  const count = await countLayers(page);
  assert.ok(count <= MOST_LAYERS, `${count} layers`);
});
