// The single file, opened from disk with no network, in Chromium and in Firefox. Playwright drives only
// its own build of Firefox, so Puppeteer drives both here.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launch, type LaunchOptions, type Page } from "puppeteer-core";
import { CHROMIUM_FLAGS, findChromium, findOnPath } from "./harness";
import { BUILD } from "./site";

/** Each browser is told that it has no network, and is given no way to find a host. */
const BROWSERS: Record<string, () => LaunchOptions> = {
  Chromium: () => ({
    executablePath: findChromium(true),
    args: [...CHROMIUM_FLAGS, "--host-resolver-rules=MAP * ~NOTFOUND", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: findOnPath("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: { "network.dns.disabled": true, "ui.prefersReducedMotion": 1 },
  }),
};

const PATIENCE_MS = 60_000;
const TURNS_BEFORE_CLOSING = 10;

const tileCount = (page: Page) => page.evaluate(() => document.querySelectorAll(".world .tile").length);
const has = (page: Page, selector: string) => page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);

/** Puppeteer's own waits use eval, which the page's policy bars them from in Firefox 140. */
async function until(isDone: () => Promise<boolean>): Promise<void> {
  for (const start = Date.now(); !(await isDone()); await setTimeout(40)) assert.ok(Date.now() - start < PATIENCE_MS, `Never true: ${String(isDone)}`);
}

async function click(page: Page, selector: string): Promise<void> {
  await until(() => has(page, selector));
  await page.click(selector);
}

/** False once the game is over. */
async function awaitTurn(page: Page, tilesOver: number): Promise<boolean> {
  await until(async () => (await tileCount(page)) > tilesOver && has(page, '[data-stage="aim"] .hand-tile, [data-phase="over"]'));
  return !(await has(page, '[data-phase="over"]'));
}

/** Lays the tile at the first place, with no figure. Gives whether there is another turn. */
async function playTurn(page: Page): Promise<boolean> {
  const before = await tileCount(page);
  await page.keyboard.press("n");
  await until(() => has(page, ".held"));
  // The page passes over a press that comes too soon after the last, so this presses until the tile is down.
  while ((await tileCount(page)) === before) await page.keyboard.press("Enter", { delay: 60 });
  return awaitTurn(page, before);
}

async function visit(options: LaunchOptions, file: string, use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await launch({ ...options, defaultViewport: { width: 420, height: 700 }, timeout: PATIENCE_MS });
  const faults: unknown[] = [];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (fault) => faults.push(fault));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
    // Older Firefoxes lack the command. They still find no host, and any request is a fault.
    await page.setOfflineMode(true).catch((error: unknown) => assert.match(String(error), /unknown command/));
    if (!options.browser) await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await page.goto(pathToFileURL(file).href);
    await use(page);
  } finally {
    await browser.close();
  }
  assert.deepEqual(faults, []);
}

for (const [name, optionsOf] of Object.entries(BROWSERS)) {
  test(`a whole game is played from the single file in ${name}, across closing the browser`, { timeout: 300_000 }, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "bastide-file-"));
    context.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
    const file = join(folder, "bastide (1).html");
    copyFileSync(join(BUILD, "bastide.html"), file);
    const options = { ...optionsOf(), userDataDir: join(folder, "profile") };

    let laid = 0;
    await visit(options, file, async (page) => {
      await click(page, ".hero .button-primary");
      await awaitTurn(page, 0);
      for (let turn = 0; turn < TURNS_BEFORE_CLOSING; turn++) await playTurn(page);
      laid = await tileCount(page);
    });
    await visit(options, file, async (page) => {
      await click(page, ".game-link");
      await awaitTurn(page, 0);
      assert.equal(await tileCount(page), laid);
      while (await playTurn(page));
      assert.ok((await tileCount(page)) >= 70, "all tiles are laid, but for any that fit nowhere");
      await until(() => page.evaluate(() => [...document.querySelectorAll<HTMLImageElement>(".world .tile")].every((tile) => tile.naturalWidth > 0)));
    });
  });
}
