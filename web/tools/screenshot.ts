// `npm run screenshot` takes the README's picture: a game played by the bots, with a tile being laid.
import { lowest } from "../src/board/geometry";
import { launchBrowser, newDevice, Program } from "../tests/harness";
import { Table } from "../tests/table-driver";
import { playedRecord } from "../tests/table-games";

const PICTURE = "../docs/images/table.jpg";
const SETS = ["base", "river", "abbot", "inns-cathedrals", "traders-builders"];
const SEEDS = 12;

/** Of a few games, the one whose landscape has the fewest rows, and so fills a wide screen best. */
async function widestGame(): Promise<string | undefined> {
  const records = [];
  for (let seed = 1; seed <= SEEDS; seed++) records.push(await playedRecord({ sets: SETS, players: 3, seed, rounds: 20, level: "medium" }));
  return lowest(records, (record) => new Set(record.match(/,-?\d+ /g)).size);
}

const record = await widestGame();
const server = await new Program().start();
const browser = await launchBrowser();
try {
  const page = await (await newDevice(browser, server, { deviceScaleFactor: 1.25 })).newPage();
  await Table.start(page, server, { seats: ["human", "bot:medium", "bot:master"], record });
  for (const key of ["+", "ArrowLeft"]) await page.keyboard.press(key);
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  await page.screenshot({ path: PICTURE, quality: 86 });
} finally {
  await browser.close();
  await server.dispose();
}
