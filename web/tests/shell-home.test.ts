import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { BASICS, EXPANSIONS } from "../src/screens/help/topics";
import { LANDSCAPE, TEASERS } from "../src/screens/home/landscape";
import { sceneTiles } from "../src/screens/page/Scene";
import { COVERS } from "../src/screens/setup/SetPicture";
import { t } from "../src/words";
import { browserTest, startGame } from "./harness";
import { button, checkScreen, chooseFile, hasTitle, link, MEADOW, PLAIN, PLAIN_PHONE, shows, viewOf } from "./shell-steps";

function setCard(page: Page, name: string) {
  return page.locator(".set-card").filter({ has: page.getByText(name, { exact: true }) });
}

browserTest("a first visit is one tap from a game, which the home page then lists", async ({ server, open }) => {
  const page = await open("/", PLAIN_PHONE);
  await button(page, t("home.playBot")).tap();
  await hasTitle(page, t("online.yourTurn"));
  assert.deepEqual((await viewOf(page, server)).players.map(({ kind }) => kind).sort(), ["bot:easy", "human"]);

  await page.goto("/");
  await hasTitle(page, t("home.turnsWaiting", { count: 1 }));
  await checkScreen(page);
  await page.getByRole("region", { name: t("home.running") }).getByRole("link", { name: t("online.yourTurn") }).tap();
  await button(page, t("online.menu")).tap();
  await button(page, t("online.resign")).tap();
  await page.getByRole("dialog").getByRole("button", { name: t("online.resign") }).tap();
  await page.locator('[data-phase="over"]').waitFor();

  await page.goto("/");
  await page.getByRole("region", { name: t("home.finished") }).getByRole("button", { name: t("home.forget") }).tap();
  await button(page, t("home.remove")).tap();
  await page.locator(".game-card").waitFor({ state: "detached" });
});

browserTest("set-up says why a combination is refused, and remembers the choice", async ({ server, open }) => {
  const page = await open("/new", PLAIN);
  await page.getByLabel(t("setup.playerName", { number: 1 })).fill('<b>Ada</b> "L"');
  await page.getByLabel(t("setup.playerColour", { number: 1 })).selectOption("blue");
  await page.getByLabel(t("setup.starter")).selectOption({ label: '<b>Ada</b> "L"' });
  await page.getByLabel(t("setup.options.farmers.name")).selectOption("off");
  for (const name of ["The River", "Classic River", "Autumn"]) await setCard(page, name).click();
  assert.match(await page.getByRole("alert").innerText(), /river/i);
  assert.ok(await button(page, t("setup.start")).isDisabled());
  assert.match(await setCard(page, "Autumn").innerText(), /own rule is unknown[^]*Stand-in layouts/);
  await checkScreen(page);

  await page.reload();
  await page.getByRole("checkbox", { name: /^Classic River/ }).press("Space");
  await button(page, t("setup.start")).click();
  const view = await viewOf(page, server);
  assert.deepEqual([...view.sets].sort(), ["autumn", "base", "river"]);
  assert.equal(view.rules.farmers, "off");
  assert.deepEqual(view.players.map(({ colour }) => colour), ["blue", "red"]);
  await shows(page, '<b>Ada</b> "L"');

  await page.goto("/new");
  await button(page, t("setup.tournament")).click();
  await button(page, t("setup.start")).click();
  const { sets, clock, aids, rules } = await viewOf(page, server);
  assert.deepEqual([sets, clock?.seconds, clock?.increment, aids], [["base"], 900, 0, null]);
  assert.notEqual(rules.farmers, "off");
  await page.getByRole("timer").filter({ hasText: /^14:/ }).first().waitFor();
});

browserTest("a double click removes one player, not the next one too", async ({ open }) => {
  const page = await open("/new", { ...PLAIN, hurried: true });
  await button(page, t("setup.addPlayer")).click();
  await button(page, t("setup.addPlayer")).click();
  const seats = page.locator(".setup-seat");
  await seats.nth(3).waitFor();
  await seats.first().getByRole("button").dblclick();
  assert.equal(await seats.count(), 3);
});

browserTest("a tile file's fault is shown with its line, and a UTF-16 file plays", async ({ server, open }) => {
  const page = await open("/new", PLAIN_PHONE);
  await chooseFile(page, button(page, t("setup.upload")), "mine.tiles", Buffer.from(MEADOW.replace("monastery", "monastry")));
  assert.match(await page.getByRole("alert").innerText(), /^mine\.tiles, line 3: .*monastry.*monastery/);
  await checkScreen(page);
  await chooseFile(page, button(page, t("setup.upload")), "mine.tiles", Buffer.from(`\ufeff${MEADOW}`, "utf16le"));
  await setCard(page, "meadow").waitFor();
  await button(page, t("setup.start")).tap();
  assert.deepEqual((await viewOf(page, server)).sets, ["meadow"]);
});

browserTest("how to play has every picture, and in a game only that game's rules", async ({ server, open }) => {
  const page = await open("/", PLAIN);
  for (const { url } of [...BASICS, ...EXPANSIONS, LANDSCAPE, ...Object.values({ ...TEASERS, ...COVERS })].flatMap(sceneTiles)) {
    assert.match(await server.text(url), /<svg/, url);
  }
  await button(page, t("table.theme")).click();
  await button(page, t("table.themes.dark")).click();
  await page.reload();
  await link(page, t("home.learn")).click();
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
  await checkScreen(page);

  await startGame(page, server, { seats: ["human"], sets: ["base", "abbot", "summer"], rules: { farmers: "off" } });
  await button(page, t("online.menu")).click();
  await page.getByRole("dialog").getByRole("button", { name: t("help.title") }).click();
  await shows(page, t("help.standin"));
  const titles = await page.locator(".help-topic h3").allInnerTexts();
  assert.deepEqual(titles, ["Your turn", "Roads", "Cities", "Monasteries", "Sharing and stealing", "The Abbot", "Statues", "Summer and Autumn"]);
});

browserTest("a wrong address, game or token says so", async ({ server, open }) => {
  const page = await open("/nowhere", PLAIN);
  await shows(page, t("common.missing"));
  await page.goto("/game/0123456789abcdef");
  assert.match(await page.getByRole("alert").innerText(), /game/i);
  const { id } = await server.request<{ id: string }>("POST", "/api/games", { seats: ["human"] });
  await page.goto(`/game/${id}#token=wrong`);
  assert.match(await page.getByRole("alert").innerText(), /personal link does not work/);
});
