// Whole games, each by one means of input. The driver checks every move against the server's log.
import assert from "node:assert/strict";
import { browserTest } from "./harness";
import { BLANK, checkResult, Table } from "./table-driver";

const GAMES = [
  { input: "mouse", bots: 1 },
  { input: "keyboard", bots: 3 },
  { input: "touch", bots: 2 },
] as const;

for (const { input, bots } of GAMES) {
  browserTest(`a whole base game by ${input} alone`, async ({ server, open }) => {
    const page = await open(BLANK, { phone: input === "touch" });
    const table = await Table.start(page, server, { seats: ["human", ...Array<"bot:greedy">(bots).fill("bot:greedy")] }, input);
    const view = await table.playOut();

    const discards = view.log.filter(({ move }) => move.startsWith("discard")).length;
    assert.equal(await page.locator(".tile").count(), 72 - discards);
    assert.equal(await page.locator(".layer-pieces .piece").count(), view.tiles.flatMap(({ figures }) => figures).length);
    await checkResult(table, view);
  });
}
