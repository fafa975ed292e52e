// `npm run bench` measures the table in Chromium: the first load, panning a finished game with
// every set, and the time from a click to the frame that shows its move.
import type { Browser, Page } from "playwright-core";
import { cellKey, isPlacement, parseMove } from "../src/board/moves";
import type { NewGame } from "../src/net/types";
import { launchBrowser, newDevice, Program } from "../tests/harness";
import { Table } from "../tests/table-driver";
import { EVERY_SET, playedRecord } from "../tests/table-games";

const PAN_FRAMES = 300;
const TIMED_MOVES = 20;
const SEATS: NewGame["seats"] = ["human", "human"];
const SCRIPT = { sets: EVERY_SET, players: 2, seed: 1 };

function spreadOf(times: number[]): string {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms, of ${times.length}`;
}

async function newPage(browser: Browser, server: Program): Promise<Page> {
  return (await newDevice(browser, server, { reducedMotion: "no-preference", hurried: true })).newPage();
}

/** Waits until the pictures are in and the opening animations have ended. */
async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  await page.waitForTimeout(500);
}

function bytesLoaded(page: Page): Promise<number> {
  return page.evaluate(() => {
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)) as PerformanceResourceTiming[];
    return entries.reduce((sum, { transferSize }) => sum + transferSize, 0);
  });
}

async function firstLoad(browser: Browser, server: Program): Promise<void> {
  const home = await newPage(browser, server);
  await home.goto("/", { waitUntil: "networkidle" });
  console.log(`First load, home page: ${((await bytesLoaded(home)) / 1000).toFixed(0)} kB over the wire`);
  const { page } = await Table.start(await newPage(browser, server), server, { seats: ["human", "bot:greedy"] });
  await settled(page);
  console.log(`First load, a new game: ${((await bytesLoaded(page)) / 1000).toFixed(0)} kB over the wire`);
  await Promise.all([home.close(), page.close()]);
}

/** Drags in circles, a step for each frame, and gives the time between frames. */
async function dragInCircles(page: Page): Promise<number[]> {
  await page.mouse.move(900, 450);
  await page.mouse.down();
  await page.mouse.move(920, 450);
  const gaps = await page.locator(".board-surface").evaluate(async (board, frames) => {
    const times: number[] = [];
    for (let frame = 0; frame <= frames; frame++) {
      times.push(await new Promise<number>(requestAnimationFrame));
      const place = { clientX: 700 + 220 * Math.cos(frame / 20), clientY: 450 + 220 * Math.sin(frame / 20) };
      board.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, buttons: 1, ...place }));
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  }, PAN_FRAMES);
  await page.mouse.up();
  return gaps;
}

async function panning(browser: Browser, server: Program): Promise<void> {
  const table = await Table.start(await newPage(browser, server), server, { seats: SEATS, record: await playedRecord(SCRIPT) });
  const { page } = table;
  const { tiles } = await table.view();
  for (const [name, zooms] of [["fitted", 0], ["zoomed in", 3]] as const) {
    for (let zoom = 0; zoom < zooms; zoom++) await page.keyboard.press("+");
    await settled(page);
    await page.screenshot();
    const gaps = await dragInCircles(page);
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    console.log(`Panning ${tiles.length} tiles, ${name}: ${rate.toFixed(1)} frames a second; ${spreadOf(gaps)}`);
  }
  await page.close();
}

/** The time from a real click until the first frame is painted that has each of the `shown` elements. */
async function timeClick(page: Page, clicked: string, ...shown: string[]): Promise<number[]> {
  await page.locator(clicked).hover();
  await settled(page);
  const timing = await page.evaluateHandle((selectors) => {
    const measure = async (selector: string) => {
      const click = await new Promise<Event>((heard) => addEventListener("click", heard, { once: true, capture: true }));
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - click.timeStamp;
    };
    return { done: Promise.all(selectors.map(measure)) };
  }, shown);
  await page.mouse.down();
  await page.mouse.up();
  return timing.evaluate(({ done }) => done);
}

async function moving(browser: Browser, server: Program): Promise<void> {
  const record = await playedRecord({ ...SCRIPT, rounds: 65 });
  const table = await Table.start(await newPage(browser, server), server, { seats: SEATS, record });
  const { page } = table;
  const times = { held: [] as number[], laid: [] as number[], accepted: [] as number[] };
  let view = await table.view();
  const first = view.tiles.length;
  while (times.held.length < TIMED_MOVES && view.phase !== "over") {
    const move = parseMove(view.moves[0] ?? "");
    if (!isPlacement(move) || view.hand.length > 1) {
      view = await table.play(move.text);
      continue;
    }
    times.held.push(...(await timeClick(page, `.spot[data-cell="${cellKey(move)}"]`, ".held")));
    if (view.moves.some((text) => text.startsWith(`${move.text} `))) await page.locator(".advance").click();
    const newTile = `.tile:nth-child(${view.tiles.length + 1})`;
    const [laid = NaN, accepted = NaN] = await timeClick(page, ".advance", `.held-sent, ${newTile}`, newTile);
    times.laid.push(laid);
    times.accepted.push(accepted);
    view = await table.view();
  }
  console.log(`With ${first} to ${view.tiles.length} tiles on the table:`);
  console.log(`  click on a place to the tile shown there: ${spreadOf(times.held)}`);
  console.log(`  click on Confirm to the move shown as played: ${spreadOf(times.laid)}`);
  console.log(`  click on Confirm to the server's new position shown: ${spreadOf(times.accepted)}`);
}

const server = await new Program().start();
const browser = await launchBrowser();
try {
  for (const part of [firstLoad, panning, moving]) await part(browser, server);
} finally {
  await browser.close();
  await server.dispose();
}
