// A full disk, damaged rows and backups. A limit on the size of the server's files stands for the full disk.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { answered, finishedRecord, longRecord, times } from "./clients.mjs";
import { Game, Server, accepted, ownServer, program, refused, run, until } from "./harness.mjs";

const limitFiles = (server, bytes) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
const health = (server) => server.call("/api/health");
const clockOf = async (game) => (await game.view()).players[0].clock;
const summaries = async (server, games) => accepted(await server.call("/api/summaries", { body: { ids: games.map(({ id }) => id) } })).games;
const mode = (path) => statSync(path).mode & 0o777;

/** Changes the bytes of a stopped server's database. */
async function damage(server, change) {
  await server.stop();
  const file = join(server.data, "bastide.db");
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
  await server.start();
}

function overwrite(bytes, text, by) {
  assert.ok(bytes.includes(text));
  for (let at; (at = bytes.indexOf(text)) >= 0; ) bytes.write(by, at);
}

test("clocks stop while the disk is full, and go on by themselves once it has room", async (t) => {
  const server = await ownServer(t);
  const game = await server.game(["human", "human"], { clock: { seconds: 900 } });
  const brief = await server.game(["human", "human"], { clock: { seconds: 3 } });
  limitFiles(server, 1);
  refused(await game.act(1, "resign"), 507, /disk is full/);
  const [stopped, phase] = [await clockOf(game), (await brief.view()).phase];
  await sleep(3200);
  assert.deepEqual([await clockOf(game), (await brief.view()).phase], [stopped, phase]);
  const freed = performance.now();
  limitFiles(server, "unlimited");
  await until(async () => (await health(server)).status === 200 && (await clockOf(game)) < stopped);
  assert.ok(stopped - (await clockOf(game)) <= performance.now() - freed + 2);
  await brief.viewWhen((view) => view.players[0].out === "timeout");
  assert.equal(answered(server, /cannot be written, so clocks stop: the disk is full/), 1);
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`after ${signal} the server starts on a full disk, shows its games, and plays on once there is room`, async (t) => {
    const server = await ownServer(t);
    const game = await server.game(["human", "human"], { clock: { seconds: 900 } });
    const { tiles } = await game.play();
    await server.stop(signal);
    await server.start({ wrapper: ["prlimit", "--fsize=1:unlimited"] });
    assert.deepEqual((await game.view()).tiles, tiles);
    assert.equal((await summaries(server, [game])).length, 1);
    refused(await health(server), 503, /write/);
    refused(await game.act(1, "resign"), 507, /disk is full/);
    assert.deepEqual((await game.view()).players, (await game.view()).players);
    limitFiles(server, "unlimited");
    await game.play();
    await until(() => run(["backup", "--data", server.data, join(server.data, "copy.db")]).status === 0);
    await server.restart("SIGKILL");
    assert.equal((await game.view()).tiles.length, 3);
  });
}

test("a first start on a full disk says why it fails", async (t) => {
  const { data } = await ownServer(t);
  await assert.rejects(promisify(execFile)("prlimit", ["--fsize=1", program, "serve", "--port", "0", "--data", join(data, "new")]), /the disk is full/);
});

test("a cut summary is made again from its game", async (t) => {
  const server = await ownServer(t);
  const games = await times(3, () => server.game(["human", "human"]));
  const timeless = (list) => list.map((summary) => ({ ...summary, updated: 0 }));
  const before = timeless(await summaries(server, games));
  await damage(server, (bytes) => overwrite(bytes, `{"id":"${games[1].id}","version"`, `{"id":"${games[1].id}",\0`));
  assert.deepEqual(timeless(await summaries(server, games)), before);
});

test("a zeroed page costs only the games that were on it, and a backup tells of it", async (t) => {
  const server = await ownServer(t);
  const games = await times(12, () => server.game(["human", "human"], { record: finishedRecord }));
  await damage(server, (bytes) => {
    const mark = `{"id":"${games[5].id}"`;
    for (let at; (at = bytes.indexOf(mark)) >= 0; ) bytes.fill(0, at - (at % 4096), at - (at % 4096) + 4096);
  });
  const listed = (await summaries(server, games)).map(({ id }) => id);
  assert.ok(listed.length >= 9 && !listed.includes(games[5].id), `${listed.length}`);
  refused(await games[5].call(""), 500, /cannot be read/);
  const { ok, damaged } = accepted(await health(server));
  assert.deepEqual([ok, damaged], [false, games.length - listed.length]);
  const backup = run(["backup", "--data", server.data, join(server.data, "copy.db")]);
  assert.deepEqual([backup.status, readdirSync(server.data).filter((name) => name.startsWith("copy"))], [1, []]);
  assert.match(backup.stderr, /malformed/);
});

test("a damaged game whose clock has run out is set aside, and others' clocks still end", async (t) => {
  const server = await ownServer(t);
  await server.game(["bot:master", "bot:master"], { names: ["Mildew", "Rust"], clock: { seconds: 1000 } });
  await damage(server, (bytes) => overwrite(bytes, "players Mildew", "mildews"));
  await until(async () => accepted(await health(server)).damaged === 1);
  const timed = await server.game(["human", "human"], { clock: { seconds: 3 } });
  await until(async () => (await summaries(server, [timed]))[0].phase === "over");
  assert.equal(answered(server, /damaged/), 1);
  assert.equal(accepted(await health(server)).ok, false);
});

test("a backup ends while people play, is private, and can be served", async (t) => {
  const server = await ownServer(t);
  const game = await server.game(["human", "human"]);
  const { tiles } = await game.play();
  await times(60, () => server.game(["human", "human"], { record: finishedRecord }));
  await times(4, () => server.game(["bot:random", "bot:random"], { sets: ["base", "inns-cathedrals", "traders-builders"] }));
  const file = join(server.data, "it's a copy.db");
  let copying = true;
  const writing = (async () => {
    for (let i = 0; copying; i++) accepted(await game.act(1, "rename", { name: `Ada ${i}` }));
  })();
  const { stdout } = await promisify(execFile)(program, ["backup", "--data", server.data, file]).finally(() => (copying = false));
  await writing;
  assert.match(stdout, /^Copied 65 games/);
  assert.equal(mode(file), 0o600);

  const restored = new Server();
  copyFileSync(file, join(restored.data, "bastide.db"));
  chmodSync(join(restored.data, "bastide.db"), 0o644);
  await restored.start();
  t.after(() => restored.dispose());
  assert.deepEqual((await new Game(restored, { id: game.id, tokens: game.tokens }).view(1)).tiles, tiles);
  for (const name of readdirSync(restored.data)) assert.equal(mode(join(restored.data, name)), 0o600, name);
});

test("a backup that cannot be made says why, and leaves nothing behind", async (t) => {
  const server = await ownServer(t);
  const { data } = server;
  const before = readdirSync(data);
  const cases = [
    [["--data", data, join(data, "bastide.db")], 1, /exists already/],
    [["--data", join(data, "none"), join(data, "copy.db")], 1, /cannot read .*none\/bastide.db/],
    [["--data", data, join(data, "none/copy.db")], 1, /cannot write .*none\/copy.db/],
    [["--data", data], 2, /one new file/],
  ];
  for (const [args, status, reason] of cases) {
    const result = run(["backup", ...args]);
    assert.equal(result.status, status, result.stderr);
    assert.match(result.stderr, reason);
  }
  await assert.rejects(promisify(execFile)("prlimit", ["--fsize=5000", program, "backup", "--data", data, join(data, "copy.db")]), /cannot copy/);
  assert.deepEqual(readdirSync(data), before);
});

test("the log of changes does not grow for ever", async (t) => {
  const server = await ownServer(t);
  const game = await server.game(["human"]);
  const generation = () => readFileSync(join(server.data, "bastide.db-wal")).readUInt32BE(12);
  const first = generation();
  const { id } = accepted(await server.call("/api/imports", { body: longRecord(2) }), 201);
  await times(80, () => server.game(["human", "human"], { from: { id, at: 0 } }));
  await until(async () => accepted(await game.act(1, "rename", { name: "Ada" })) && generation() > first);
  assert.ok(statSync(join(server.data, "bastide.db-wal")).size < 32 << 20);
});
