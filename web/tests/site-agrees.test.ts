// The two hosts have other compilers and other JSON readers, and must still give the same replies.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { startApplication } from "../src/local/application";
import type { Games } from "../src/local/orders";
import { Program } from "./harness";
import { siteFiles } from "./site";

const arena = readFileSync("../tests/import/short.json", "utf8");
const save = readFileSync("../tests/import/short.jcz", "utf8");
const clocks = (ids: string) => `{"type":"gameStateChange","args":{"id":3,"reflexion":{"total":{${ids}}}}},`;

const FILES = {
  arena,
  save,
  "a name beyond ASCII": save.replace(/"name": ?"[^"]*"/, '"name":"Zo\\u00eb \\ud83c\\udff0 李"'),
  "keys that are falling numbers": arena.replace(/"data": ?\[\s*(?=\{\s*"(uid|type))/, `$&${clocks('"999":1,"888":1,"777":1')}`),
  "a key twice": save.replace("{", '{"setup":1,\n'),
  "a file cut short": save.slice(0, save.length / 2),
  "a missing colon": save.replace('"replay":', '"replay"'),
  "a number too big": save.replace("{", '{"n":99999999999999999999,'),
};

/** What a player would learn: the record, or the line and the kind of the fault. */
async function outcome(call: (path: string, body?: string) => Promise<string>, file: string): Promise<unknown> {
  const { id, notes, error, line } = JSON.parse(await call("/api/imports", file)) as Record<string, string>;
  return id ? [notes, await call(`/api/games/${id}/record`)] : [line, error?.replace(/ at column.*/, "")];
}

async function startHosts(context: TestContext) {
  const server = await new Program().start();
  context.after(() => server.dispose());
  const viaServer = async (path: string, body?: string) => (await fetch(server.url + path, { method: body ? "POST" : "GET", body })).text();

  const [, bytes] = [...siteFiles()].find(([name]) => name.endsWith(".wasm")) ?? [];
  const application = await startApplication(await WebAssembly.compile(bytes as BufferSource));
  const games: Games = {};
  const viaModule = (path: string, body?: string) => {
    const task = { task: "request", method: body ? "POST" : "GET", path, query: {}, runsJobs: true, games, now: 0 } as const;
    const done = application({ task, body: new TextEncoder().encode(body) });
    for (const game of done.saved) games[game.id] = game;
    return Promise.resolve(new TextDecoder().decode(done.body));
  };
  return { viaServer, viaModule };
}

test("imports give the same games and the same faults with and without a server", async (context) => {
  const { viaServer, viaModule } = await startHosts(context);
  assert.equal(new Set(Object.values(FILES)).size, Object.keys(FILES).length, "each file differs");
  for (const [name, file] of Object.entries(FILES)) assert.deepEqual(await outcome(viaModule, file), await outcome(viaServer, file), name);
});

test("tiles have the same pictures with and without a server", async (context) => {
  const { viaServer, viaModule } = await startHosts(context);
  for (const kind of ["A", "D", "M", "X"]) {
    const path = `/api/sets/base/${kind}/90.svg`;
    const picture = await viaServer(path);
    assert.match(picture, /^<svg/);
    assert.equal(await viaModule(path), picture, kind);
  }
});
