import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { EXAMPLE } from "../src/screens/editor/TileFormat";
import { t } from "../src/words";
import { browserTest, hasServer } from "./harness";
import { button, checkScreen, chooseFile, gameIdOf, MEADOW, PLAIN, SCREENS, shows, viewOf } from "./shell-steps";

const showsTile = (page: Page, parts: string) => page.getByRole("img", { name: parts, exact: true }).waitFor();

for (const [name, device] of SCREENS) {
  browserTest(`a tile is made in the editor, saved and played on ${name}`, async ({ server, open }) => {
    const page = await open("/new", device);
    const way = "phone" in device ? "tap" : "click";
    const press = (label: string) => button(page, label)[way]();
    const edge = (side: string) => page.locator(`[data-side="${side}"]`)[way]();
    await press(t("editor.title"));
    await press(t("editor.beginEmpty"));
    await edge("N");
    await edge("W");
    await showsTile(page, "city N W | field E S > N");
    await press(t("editor.join", { pair: "WN" }));
    await showsTile(page, "city N | city W | field E S > N W");
    await press(t("editor.undo"));
    await press(t("editor.mark.pennant"));
    await press(t("editor.ground.road"));
    await edge("S");
    await showsTile(page, "city N W pennant | road S | field E SSE > N | field SSW > N");
    await press(t("editor.fieldCount", { count: 1 }));
    await press(t("editor.more"));
    if (way === "tap" && hasServer) await checkScreen(page);

    await page.reload();
    await press(t("editor.title"));
    const file = "set my-tiles\ntile my-tiles-1 2 | city N W pennant | road S | field E SSE SSW > N\n";
    const [saved] = await Promise.all([page.waitForEvent("download"), press(t("editor.save"))]);
    assert.deepEqual([saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")], ["my-tiles.tiles", file]);
    await press(t("editor.use"));
    await press(t("setup.start"));
    assert.ok((await server.text(`/api/games/${await gameIdOf(page)}/record`)).includes(file));
  });
}

browserTest("a stand-in set is corrected and takes its place, beside uploaded files that stay", async ({ server, open }) => {
  const page = await open("/new", PLAIN);
  const upload = (name: string, text: string) => chooseFile(page, button(page, t("setup.upload")), name, Buffer.from(text));
  const remove = (file: string) => button(page, t("setup.removeFile", { file }));
  await upload("orchard.tiles", EXAMPLE);
  await remove("orchard.tiles").waitFor();
  await upload("meadow.tiles", MEADOW);
  await remove("meadow.tiles").waitFor();
  await upload("copy.tiles", MEADOW);
  await shows(page, t("editor.replaced", { file: "copy.tiles", old: "meadow.tiles" }));
  await upload("bad.tiles", "set bad\ntile a 1 | like U");
  await page.getByRole("alert").waitFor();
  await remove("copy.tiles").click();
  await button(page, t("home.remove")).click();
  await page.getByRole("alert").waitFor({ state: "detached" });

  await upload("walls.tiles", "set walls\ntile walls-1 1 | city N E | city S W");
  await button(page, t("editor.editFile", { file: "walls.tiles" })).click();
  await showsTile(page, "city N E | city S W");
  await button(page, t("common.close")).click();
  await remove("walls.tiles").click();
  await button(page, t("home.remove")).click();

  const spring = new RegExp(`^${t("sets.spring.name")}`);
  await page.getByRole("checkbox", { name: spring }).check();
  await button(page, t("editor.title")).click();
  await page.getByRole("button", { name: spring }).click();
  await button(page, t("editor.thing.garden")).click();
  await button(page, t("editor.use")).click();
  await button(page, t("editor.editFile", { file: "my-spring.tiles" })).click();
  await page.getByRole("img", { name: /^road N E S W .* garden \| statue$/ }).waitFor();
  await button(page, t("common.close")).click();
  await button(page, t("setup.start")).click();
  const { sets, standins } = await viewOf(page, server);
  assert.deepEqual([sets, standins], [["base", "orchard", "my-spring"], []]);
});

browserTest("a hurried hand or a second tab loses no tiles", async ({ open }) => {
  const page = await open("/new", { ...PLAIN, hurried: true });
  const other = await page.context().newPage();
  await other.goto("/new");
  await button(other, t("setup.start")).waitFor();
  await button(page, t("editor.title")).click();
  await button(page, t("editor.beginEmpty")).click();
  await button(page, t("editor.duplicate")).dblclick();
  await button(page, t("editor.add")).click();
  await button(page, t("editor.remove")).dblclick();
  await button(page, t("editor.restart")).click();
  await button(page, t("common.cancel")).click();
  assert.equal(await page.locator(".editor-thumbnail").count(), 2);
  await button(page, t("editor.use")).click();

  const bin = t("setup.removeFile", { file: "my-tiles.tiles" });
  await button(other, bin).waitFor();
  await button(other, t("setup.addPlayer")).click();
  await page.reload();
  await button(page, bin).click();
  await shows(page, t("editor.lossWarning"));
});
