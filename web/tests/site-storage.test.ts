// Games that are kept in the browser: two tabs, a full or barred store, the clocks, and the file of all games.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import type { CreatedGame, Review, View } from "../src/net/types";
import { t, timeLeft } from "../src/words";
import { browserTest, startGame, type Server } from "./harness";
import { BLANK, button, checkScreen, chooseFile, layAnywhere, link, MEADOW, shows, showsTiles, SMALL, viewOf } from "./shell-steps";

const SOLO = { seats: ["human" as const], sets: ["meadow"], tiles: MEADOW };
const FIXTURE = "../tests/fixtures/browser-1";

async function playFirstMove(server: Server, id: string, token: string | null | undefined, choice = 0): Promise<View> {
  const { version, moves } = await server.request<View>("GET", `/api/games/${id}`, undefined, token);
  return server.request<View>("POST", `/api/games/${id}/moves`, { version, move: moves.at(choice) }, token);
}

async function saveAll(page: Page): Promise<Buffer> {
  await page.goto("/");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, t("device.save")).click()]);
  return readFile(await download.path());
}

async function restore(page: Page, file: Buffer | string, added: number, known: number): Promise<void> {
  await chooseFile(page, button(page, t("device.restore")), "games.json", Buffer.from(file));
  await page.getByText([t("device.restored", { count: added }), ...(known ? [t("device.known", { count: known })] : [])].join(" "), { exact: true }).waitFor();
}

browserTest("two tabs share a game, and of two moves at once only one is played", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { id, tokens } = await startGame(page, server, { ...SOLO, seats: ["human", "bot:greedy"] });
  const other = await page.context().newPage();
  await other.goto(`/game/${id}`);
  await layAnywhere(other);
  await Promise.all([showsTiles(page, 3), showsTiles(other, 3)]);

  const { version, moves } = await server.request<View>("GET", `/api/games/${id}`, undefined, tokens[0]);
  const sent = moves.slice(0, 6).map((move) => server.request("POST", `/api/games/${id}/moves`, { version, move }, tokens[0]));
  assert.equal((await Promise.allSettled(sent)).filter(({ status }) => status === "fulfilled").length, 1);
  await Promise.all([showsTiles(page, 5), showsTiles(other, 5)]);
  assert.deepEqual((await viewOf(page, server)).tiles.map(({ seat }) => seat), [null, 1, 2, 1, 2]);
});

browserTest("a move that cannot be stored says so, and does not show as played", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  await startGame(page, server, SOLO);
  await showsTiles(page, 1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await layAnywhere(page);
  await shows(page, "storage is full");
  assert.equal((await viewOf(page, server)).tiles.length, 1);
  await page.reload();
  await layAnywhere(page);
  await showsTiles(page, 2);
});

function barDatabase() {
  indexedDB.open = () => {
    throw new DOMException("", "SecurityError");
  };
}

function barLocalStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("", "SecurityError");
  };
}

for (const [barred, bars] of [["IndexedDB", [barDatabase]], ["all storage", [barDatabase, barLocalStorage]]] as const) {
  browserTest(`a browser that bars ${barred} still plays, and says that the games will not last`, async ({ open }) => {
    const page = await open(BLANK, SMALL);
    for (const bar of bars) await page.addInitScript(bar);
    await page.goto("/");
    await shows(page, t("device.safety.page"));
    await button(page, t("home.playBot")).click();
    await page.locator(".notices").getByText(t("device.safety.page")).waitFor();
    assert.equal(await page.getByText(t("online.seatInAddress")).count(), 0);
    await layAnywhere(page);
    await page.goBack();
    await page.locator(".game-card").waitFor();
    await button(page, t("device.save")).waitFor();
  });
}

browserTest("a game is found again when localStorage has lost it, and is gone once removed", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { id } = await startGame(page, server, SOLO);
  await layAnywhere(page);
  await showsTiles(page, 2);
  await page.evaluate(() => localStorage.clear());
  await page.goto("/");
  await page.getByRole("link", { name: t("online.yourTurn") }).waitFor();
  await shows(page, t("device.safety.evictable"));
  await checkScreen(page);
  await button(page, t("home.forget")).click();
  await shows(page, t("device.forgetWarning"));
  await button(page, t("home.remove")).click();
  await page.locator(".game-card").waitFor({ state: "detached" });
  await page.goto(`/game/${id}`);
  await shows(page, t("refusals.no-such-game"));
});

browserTest("a clock runs only while a tab shows its game", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { id } = await server.request<{ id: string }>("POST", "/api/games", { ...SOLO, seats: ["human", "human"], clock: { seconds: 4, increment: 0 } });
  await page.waitForTimeout(4200);
  assert.equal((await server.request<View>("GET", `/api/games/${id}`)).phase, "place");
  await page.goto(`/game/${id}`);
  await page.locator('[data-phase="over"]').waitFor();
  assert.equal((await viewOf(page, server)).players[0]?.out, "timeout");
});

browserTest("the home page does not count down a closed game's clock", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  await startGame(page, server, { ...SOLO, seats: ["human", "human"], clock: { seconds: 930, increment: 0 } });
  await layAnywhere(page);
  await showsTiles(page, 2);
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await page.goto("/");
  await page.locator(".game-card").filter({ hasText: timeLeft(900_000) }).waitFor();
});

browserTest("a rematch that was removed stays away, until it is asked for again", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { id, tokens } = await startGame(page, server, { ...SOLO, seats: ["human", "human"] });
  const { version } = await server.request<View>("GET", `/api/games/${id}`);
  await server.request("POST", `/api/games/${id}/actions`, { version, action: "resign" }, tokens[0]);
  await button(page, t("online.rematch")).click();
  await page.waitForURL((address) => !address.href.includes(id));
  await page.goto("/");
  const running = page.getByRole("region", { name: t("home.running"), exact: true });
  await running.getByRole("button", { name: t("home.forget") }).click();
  await button(page, t("home.remove")).click();
  await running.waitFor({ state: "detached" });

  await page.goto(`/game/${id}`);
  await button(page, t("online.joinRematch")).waitFor();
  await page.goto("/");
  await page.getByRole("region", { name: t("home.finished") }).waitFor();
  assert.equal(await page.locator(".game-card").count(), 1);
  await page.goto(`/game/${id}`);
  await button(page, t("online.joinRematch")).click();
  await page.locator('[data-stage="aim"]').waitFor();
});

browserTest("all games go through one file to another browser, and no move is lost on the way back", async ({ server, open }) => {
  const first = await open(BLANK, SMALL);
  const { id, tokens } = await startGame(first, server, SOLO);
  await showsTiles(first, 1);
  const early = await saveAll(first);
  await playFirstMove(server, id, tokens[0]);
  const later = await saveAll(first);
  await playFirstMove(server, id, tokens[0]);
  const onOneWay = await saveAll(first);

  const second = await open("/", SMALL);
  await restore(second, early, 1, 0);
  await restore(second, early, 0, 1);
  await restore(second, later, 1, 0);
  await restore(second, early, 0, 1);
  assert.equal((await playFirstMove(server, id, tokens[0], -1)).tiles.length, 3);
  await restore(second, onOneWay, 1, 0);
  await restore(second, onOneWay, 0, 1);
  await second.locator(".game-card").nth(1).waitFor();
  assert.equal(await second.getByRole("link", { name: t("online.yourTurn") }).count(), 2);
});

browserTest("a wrong or damaged file is refused by its place, and its sound games still come", async ({ open }) => {
  const page = await open("/", SMALL);
  const text = readFileSync(`${FIXTURE}/games.json`, "utf8");
  const refuses = async (content: string, reason: RegExp) => {
    await chooseFile(page, button(page, t("device.restore")), "games.json", Buffer.from(content));
    await page.getByRole("alert").filter({ hasText: reason }).waitFor();
  };
  await refuses("bastide 1\n", /^games\.json: This is not a file from/);
  await refuses(text.split("\n").slice(0, 7).join("\n"), /damaged at line 7/);
  await refuses(text.replace('"version": 1', '"version": 2'), /newer Bastide/);
  await refuses(text.replace("bastide 1\\n", "bastide 1\\nnonsense\\n"), /^Game 1 of the file was left out\. This stored game is damaged\.$/);
  await shows(page, t("device.restored", { count: 2 }));
});

interface StoredDatabase {
  games: { id: string }[];
  shelf: Record<string, unknown>;
  reviews?: { id: string; review: string }[];
}

/** Makes the database as an earlier version left it, before the application has run. */
async function plantDatabase(page: Page, server: Server, version: number): Promise<StoredDatabase> {
  const stored = JSON.parse(readFileSync(`../tests/fixtures/browser-${version}/database.json`, "utf8")) as StoredDatabase;
  await page.goto(`${server.url}hosting.html`);
  await page.evaluate(([number, { shelf, ...keyed }]) => new Promise((done) => {
    const opening = indexedDB.open("bastide", number);
    opening.onupgradeneeded = () => {
      const entries = opening.result.createObjectStore("shelf");
      for (const [id, entry] of Object.entries(shelf)) entries.put(entry, id);
      for (const [name, rows] of Object.entries(keyed)) {
        const store = opening.result.createObjectStore(name, { keyPath: "id" });
        for (const row of rows) store.put(row);
      }
    };
    opening.onsuccess = () => done(opening.result.close());
  }), [version, stored] as const);
  return stored;
}

browserTest("the second version's database opens whole, with its review", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { reviews: [stored] = [] } = await plantDatabase(page, server, 2);
  assert.ok(stored);
  await page.goto("/");
  await page.getByRole("link", { name: t("online.yourTurn") }).filter({ hasText: "Zoë" }).click();
  await showsTiles(page, 7);
  await layAnywhere(page);
  await showsTiles(page, 9);
  assert.deepEqual(await server.request("GET", `/api/games/${stored.id}/review?stored=1`), JSON.parse(stored.review));
  await page.goto(`/game/${stored.id}/review`);
  await page.locator(".study .tile").first().waitFor();
});

browserTest("the first version's database and file open whole", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  await plantDatabase(page, server, 1);
  await page.goto("/");
  await page.locator(".game-card").nth(2).waitFor();
  await restore(page, readFileSync(`${FIXTURE}/games.json`), 0, 3);
  await page.getByRole("link", { name: t("online.yourTurn") }).filter({ hasText: "Zoë" }).click();
  await showsTiles(page, 7);
  await layAnywhere(page);
  await showsTiles(page, 9);
});

browserTest("a finished review is stored, with the game's date and thinking times", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { id, tokens } = await server.request<CreatedGame>("POST", "/api/games", { seats: ["human", "human"] });
  const review = (query = "") => server.request<Review>("GET", `/api/games/${id}/review${query}`);
  // Longer than the silence after which a clock would stand still.
  await page.waitForTimeout(3200);
  const { version } = await playFirstMove(server, id, tokens[0]);
  await server.request("POST", `/api/games/${id}/actions`, { action: "resign", version }, tokens[1]);
  assert.deepEqual(await review("?stored=1"), { done: false, total: 0, moves: [], players: [] });
  let finished = await review();
  for (; !finished.done; finished = await review()) await page.waitForTimeout(100);
  assert.ok(finished.date && (finished.moves[0]?.ms ?? 0) >= 3200);
  // Nothing but the store outlives this.
  await Promise.all(page.context().pages().map((each) => each.reload()));
  assert.deepEqual(await review("?stored=1"), finished);
  assert.deepEqual(await review(), finished);
});

browserTest("names, puzzle results and progress are restored, shown and saved again whole", async ({ open }) => {
  const file = readFileSync("../tests/fixtures/practice-1/games.json", "utf8");
  const practiceOf = (text: string) => {
    const { practice, games } = JSON.parse(text) as { practice: unknown; games: { shelf: unknown }[] };
    return [practice, games.map(({ shelf }) => shelf)];
  };
  const page = await open("/", SMALL);
  await restore(page, file, 1, 0);
  await restore(page, file.replace(/"at": \d+/g, '"at": 1'), 0, 1);
  await link(page, t("progress.title")).click();
  await page.getByRole("button", { name: "Zoë", pressed: true }).waitFor();
  assert.deepEqual(await page.locator(".progress-figures dd").allInnerTexts(), ["4.00", "1.0", "+2", "1"]);
  assert.deepEqual(practiceOf(String(await saveAll(page))), practiceOf(file));
});

browserTest("set-up offers no invitation, and leads to the hosting guide", async ({ open }) => {
  const page = await open("/", SMALL);
  await link(page, t("home.playFriends")).click();
  await shows(page, t("device.needsServer"));
  assert.equal(await page.getByLabel(t("setup.playerKind", { number: 2 })).inputValue(), "human");
  assert.equal(await page.locator('option[value="invite"]').count(), 0);
  const [guide] = await Promise.all([page.context().waitForEvent("page"), link(page, t("device.hostingGuide")).click()]);
  await shows(guide, "An HTTPS address for your relatives");
});

browserTest("leaving a game ends its bot's search, which starts again on return", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { id } = await startGame(page, server, { seats: ["bot:master", "bot:master"] });
  await showsTiles(page, 2);
  const ended = new Promise((done) => page.workers().map((worker) => worker.on("close", done)));
  await page.evaluate(() => (location.hash = "#/help"));
  await ended;
  const { tiles } = await server.request<View>("GET", `/api/games/${id}`);
  await page.goBack();
  await showsTiles(page, tiles.length + 1);
});

browserTest("a restored game's stand-in bot does not wait for the time that the game was open before", async ({ server, open }) => {
  const page = await open(BLANK, SMALL);
  const { id, tokens } = await startGame(page, server, SOLO);
  await showsTiles(page, 1);
  await page.goto("/");
  await server.request("POST", `/api/games/${id}/actions`, { action: "bot", seat: 1, level: "random" }, tokens[0]);
  const afterAnHour = String(await saveAll(page)).replace(/((?:chargedAt|changedAt)\\":)\d+/g, "$13600000");
  const other = await open("/", SMALL);
  await restore(other, afterAnHour, 1, 0);
  await other.locator(".game-link").click();
  await showsTiles(other, 2);
});
