// `npm run bench-site` measures the build with no server: its sizes, its search beside the native one,
// and a first visit on a slow device. Run scripts/site and `scripts/check-ports wasm` first.
// PARTS in the environment chooses among `search`, `page` and `browser`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { Worker as Thread } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { launchBrowser, newDevice, program } from "../tests/harness";
import { BUILD, Site } from "../tests/site";

const RUNS = 5;
const BOT_MOVES = 8;

const median = (values: number[]) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
const spread = (values: number[]) => `median ${median(values).toFixed(0)} (${values.map((value) => value.toFixed(0)).join(", ")})`;

function sizes({ files }: Site): void {
  const loaded = [...files].filter(([name]) => name !== "hosting.html");
  const bytes = loaded.reduce((sum, [, content]) => sum + gzipSync(content).length, 0);
  console.log(`The whole site, gzipped: ${(bytes / 1000).toFixed(0)} kB`);
  console.log(`The single file: ${(statSync(join(BUILD, "bastide.html")).size / 1000).toFixed(0)} kB`);
}

function search(): void {
  const rate = (engine: string) => (JSON.parse(execFileSync(engine, ["bench", "--search", "--json"]).toString()) as Record<string, number>).nodes_per_second ?? NaN;
  const shares = Array.from({ length: RUNS }, () => (100 * rate("../build-wasm/engine")) / rate(program));
  console.log(`The search in WebAssembly under Node, in % of the native rate: ${spread(shares)}`);
}

/** Chromium's own throttle spares the workers. This stops all of the browser for three quarters of the time. */
const THROTTLE = `
  const { workerData: { group, stop } } = require("node:worker_threads");
  while (!Atomics.load(stop, 0)) {
    process.kill(-group, "SIGSTOP");
    Atomics.wait(stop, 0, 0, 6);
    process.kill(-group, "SIGCONT");
    Atomics.wait(stop, 0, 0, 2);
  }`;

async function throttled<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const pid = String(processInfo.find(({ type }) => type === "browser")?.id);
  // Playwright starts the browser in a process group of its own.
  const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", pid]));
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const throttle = new Thread(THROTTLE, { eval: true, workerData: { group, stop }, execArgv: [] });
  try {
    return await work();
  } finally {
    Atomics.store(stop, 0, 1);
    await once(throttle, "exit");
  }
}

/** From the start of the visit, through the tap on Play, until the tile in hand shows and can be laid. */
async function firstVisit(page: Page): Promise<number> {
  await page.addInitScript(() => {
    const tap = () => document.querySelector<HTMLElement>(".hero .button-primary")?.click() ?? location.hash.includes("game");
    const timer = setInterval(() => tap() && clearInterval(timer), 50);
  });
  await page.goto("/", { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector<HTMLImageElement>('[data-stage="aim"] .hand-tile img')?.naturalWidth && performance.now());
  return Number(await shown.jsonValue());
}

interface Span {
  from: number;
  to: number;
}

/** Notes in the page when each search runs: from a bot's order to its worker until the reply. */
function noteSearches(): Span[] {
  const searches: Span[] = [];
  const post = Reflect.get(Worker.prototype, "postMessage") as (this: Worker, order: unknown) => void;
  Worker.prototype.postMessage = function (this: Worker, order: { task?: { task: string } }) {
    if (order.task?.task === "bot") {
      const search = { from: performance.now(), to: Infinity };
      searches.push(search);
      this.addEventListener("message", () => (search.to = performance.now()), { once: true });
    }
    post.call(this, order);
  };
  return searches;
}

function noteLongTasks(): Span[] {
  const tasks: Span[] = [];
  const note = ({ startTime, duration }: PerformanceEntry) => tasks.push({ from: startTime, to: startTime + duration });
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
  return tasks;
}

const longest = (tasks: Span[]) => Math.max(0, ...tasks.map(({ from, to }) => to - from));

/** The page's longest task while two masters play, from the first move on: of those that overlap a search, and of all. */
async function longestTasks(page: Page, site: Site): Promise<{ thinking: number; any: number }> {
  const { id } = await site.request<{ id: string }>("POST", "/api/games", { seats: ["bot:master", "bot:master"] });
  await page.goto(`/game/${id}`);
  const laid = (count: number) => page.waitForFunction((least) => document.querySelectorAll(".world .tile").length > least, count, { polling: 200 });
  const notedSearches = await page.evaluateHandle(noteSearches);
  await laid(1);
  const notedTasks = await page.evaluateHandle(noteLongTasks);
  await laid(1 + BOT_MOVES);
  const [searches, tasks] = [await notedSearches.jsonValue(), await notedTasks.jsonValue()];
  assert.ok(searches.length >= BOT_MOVES, "The searches were not seen.");
  const overlapsSearch = (task: Span) => searches.some(({ from, to }) => task.from < to && task.to > from);
  return { thinking: longest(tasks.filter(overlapsSearch)), any: longest(tasks) };
}

/** `page` is Chromium's own throttle, as in its developer tools. */
type Throttle = "page" | "browser";

async function onNewDevice<T>(site: Site, throttle: Throttle, measure: (page: Page) => Promise<T>): Promise<T> {
  const browser = await launchBrowser();
  try {
    const page = await (await newDevice(browser, site, { phone: true, reducedMotion: "no-preference", serviceWorkers: "allow" })).newPage();
    if (throttle === "browser") return await throttled(browser, () => measure(page));
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return await measure(page);
  } finally {
    await browser.close();
  }
}

const isWanted = (part: string) => process.env.PARTS?.includes(part) ?? true;

const site = await new Site().start();
try {
  sizes(site);
  if (isWanted("search")) search();
  for (const throttle of (["page", "browser"] as const).filter(isWanted)) {
    const visits: number[] = [];
    const games = [];
    for (let run = 0; run < RUNS; run++) visits.push(await onNewDevice(site, throttle, firstVisit));
    for (let run = 0; run < RUNS; run++) games.push(await onNewDevice(site, throttle, (page) => longestTasks(page, site)));
    console.log(`With the ${throttle} four times slower:`);
    console.log(`  ms from a first visit until a tile can be laid: ${spread(visits)}`);
    console.log(`  ms of the page's longest task in ${BOT_MOVES} moves of master, or 0 if under 50:`);
    console.log(`    while the bot thinks: ${spread(games.map(({ thinking }) => thinking))}`);
    console.log(`    also while a move is drawn: ${spread(games.map(({ any }) => any))}`);
  }
} finally {
  await site.stop();
}
