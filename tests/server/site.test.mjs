// Pages, pictures, the guards on hosts and origins, and the command's options.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { accepted, ownServer, ownTiles, refused, run, sharedServer, until } from "./harness.mjs";

const server = sharedServer();

test("every page is the client, under a strict policy", async () => {
  const home = await server.call("/");
  assert.match(home.text, /<script[^>]* src="\/app\.js"/);
  assert.match(home.headers["content-security-policy"], /^default-src 'none'; script-src 'self'; style-src 'self';/);
  assert.doesNotMatch(home.headers["content-security-policy"], /unsafe/);
  for (const path of ["/game/abc", "/join/abc?x", "/review/abc/"]) assert.equal((await server.call(path)).text, home.text);
  for (const path of ["/nothing.js", "/../CMakeLists.txt", "/api/nothing"]) refused(await server.call(path), 404, /no such/);
  refused(await server.call("/", { method: "DELETE" }), 405, /only GET/);
  const head = await server.call("/", { method: "HEAD" });
  assert.deepEqual([head.status, head.text, head.headers.etag], [200, "", home.headers.etag]);
});

test("files, views and pictures come gzipped to those who ask, and only once", async () => {
  const game = await server.game(["human"]);
  const types = { "/app.js": /javascript/, "/app.css": /css/, [`/api/games/${game.id}`]: /json/, "/api/sets/base/D/90.svg": /svg/ };
  for (const [path, type] of Object.entries(types)) {
    const plain = await server.call(path);
    const packed = await server.call(path, { headers: { "accept-encoding": "gzip, br" } });
    assert.match(plain.headers["content-type"], type);
    assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
    assert.equal((await server.call(path, { headers: { "if-none-match": plain.headers.etag } })).status, 304);
  }
  const { etag } = (await game.call("/landscape.svg")).headers;
  await game.play();
  assert.notEqual((await game.call("/landscape.svg")).headers.etag, etag);
  assert.equal((await game.call("/landscape.svg?at=0")).headers.etag, etag);
});

test("the sets are listed with pictures that exist", async () => {
  const { sets } = accepted(await server.call("/api/sets"));
  const { pictures, ...base } = sets.find((set) => set.name === "base");
  assert.deepEqual(base, { name: "base", builtin: true, standin: false, uses: [], hasStart: true, tileCount: 72 });
  assert.equal(pictures.length, 3);
  for (const path of [...sets.flatMap((set) => set.pictures), "/api/symbols/wine.svg", "/api/symbols/gem.svg"]) {
    assert.match((await server.call(path)).text, /^<svg/, path);
  }
  for (const end of ["base/D/45", "base/Z/0", "nothing/D/0"]) refused(await server.call(`/api/sets/${end}.svg`), 404, /picture/);
});

test("games share the list of kinds only when it is the same", async () => {
  const kinds = async (options) => (await (await server.game(["human"], options)).call("/tiles")).text;
  const other = ownTiles.replace("orchard-1 6", "orchard-1 5");
  const lists = await Promise.all([
    kinds({ sets: ["base", "river"] }),
    kinds({ sets: ["base", "river"], rules: { "start-tile": "bag" } }),
    kinds({ sets: ["base", "orchard"], tiles: ownTiles }),
    kinds({ sets: ["base", "orchard"], tiles: other }),
  ]);
  assert.equal(new Set(lists).size, 4);
});

test("an uploaded tile file is checked and previewed", async () => {
  const check = (tiles) => server.call("/api/sets/check", { body: { tiles } });
  const [set, ...rest] = accepted(await check(ownTiles)).sets;
  assert.deepEqual([set.name, set.builtin, set.tileCount, rest], ["orchard", false, 8, []]);
  assert.match(decodeURIComponent(set.pictures[0]), /^data:image\/svg\+xml,<svg/);
  const broken = await check(ownTiles.replace("pennant", "penant"));
  refused(broken, 400, /did you mean "pennant"/);
  assert.equal(broken.json.line, 3);
});

test("--tiles offers a file's sets, and their games need it no more", async (t) => {
  const file = join(server.data, "own.tiles");
  writeFileSync(file, ownTiles);
  const house = await ownServer(t, { args: ["--tiles", file] });
  const { pictures } = accepted(await house.call("/api/sets")).sets.find((set) => set.name === "orchard");
  assert.match((await house.call(pictures[0])).text, /^<svg/);
  const game = await house.game(["human"], { sets: ["base", "orchard"] });
  await house.restart();
  assert.deepEqual((await game.play()).sets, ["base", "orchard"]);
  writeFileSync(file, "set x\ntile y 1 | city N\n");
  const broken = run(["serve", "--port", "0", "--data", join(server.data, "a/b"), "--tiles", file]);
  assert.deepEqual([broken.status, broken.stderr.startsWith(`${file}:2: `)], [1, true], broken.stderr);
});

test("other origins, and on loopback other hosts, are refused", async () => {
  const check = (headers) => server.call("/api/games/check", { body: { seats: ["human"] }, headers });
  for (const origin of ["https://evil.example", "null", "", "http://127.0.0.1:1", `http://127.0.0.1:${server.port}.evil.example`]) {
    refused(await check({ origin }), 403, /other sites/);
  }
  for (const host of ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example:80"]) {
    refused(await check({ host, origin: `http://${host}` }), 403, /localhost/);
  }
  for (const host of ["localhost:9000", "[::1]:7420", "127.0.0.1"]) accepted(await check({ host, origin: `http://${host}` }));
  assert.equal(accepted(await server.call("/api/server")).shareUrl, null);
  await server.call("/api/health", { headers: { "x-forwarded-for": "192.0.2.1" } });
  await until(() => server.log.includes("127.0.0.1 GET /api/health"));
});

test("--public-url is the address to share, and is let in", async (t) => {
  const url = "https://games.example.org";
  const proxied = await ownServer(t, { args: ["--public-url", "HTTPS://Games.example.org:443/"] });
  assert.ok(proxied.output.includes(`Others join at ${url}/`));
  for (const headers of [{ origin: url }, { origin: url, host: "games.example.org" }]) {
    assert.equal(accepted(await proxied.call("/api/server", { headers })).shareUrl, url);
  }
});

test("--open starts the user's browser at the table", async (t) => {
  const browser = join(server.data, "browser");
  writeFileSync(browser, '#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.url"\n', { mode: 0o700 });
  const opened = await ownServer(t, { args: ["--open"], env: { BROWSER: browser } });
  await until(() => existsSync(`${browser}.url`));
  assert.equal(readFileSync(`${browser}.url`, "utf8"), `http://127.0.0.1:${opened.port}\n`);
});

test("a wrong call and a place that cannot be used are told apart", () => {
  const cases = [
    [["--port", "70000"], 2, /--port/],
    [["--public-url", "https://example.org/bastide"], 2, /no path/],
    [["extra"], 2, /"extra"/],
    [["--port", String(server.port)], 1, /choose another with --port/],
    [["--data", "/dev/null/games"], 1, /cannot make the folder/],
  ];
  for (const [args, status, reason] of cases) {
    const result = run(["serve", "--data", join(server.data, "other"), ...args]);
    assert.equal(result.status, status, result.stderr);
    assert.match(result.stderr, reason);
  }
});
