// Games outlive crashes, full disks, second servers and other versions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { accepted, ownServer, refused, run, until } from "./harness.mjs";

const lines = (view) => view.log.map((entry) => entry.move);

/** A table that plays flat out, and remembers the last log that the server acknowledged. */
class Witness {
  acknowledged = [];
  count = 0;

  constructor(server, seats) {
    Object.assign(this, { server, seats });
  }

  /** Checks the game, and sends again the request that the crash cut off, as a client would. */
  async recover() {
    if (this.game) {
      const stored = await this.game.view();
      assert.deepEqual(lines(stored).slice(0, this.acknowledged.length), this.acknowledged);
      if (this.pending) await this.send();
      if (stored.tilesLeft > 25) return;
    }
    this.game = await this.server.game(this.seats);
    this.acknowledged = [];
  }

  async send() {
    const { seat, version, move, index } = this.pending;
    const log = lines(accepted(await this.game.send(seat, version, move)));
    assert.deepEqual([log.indexOf(move), log.lastIndexOf(move)], [index, index]);
    this.acknowledged = log;
    this.pending = null;
    this.count++;
  }

  async playUntilCut(onMove) {
    try {
      for (let turn = 0; ; turn++) {
        const seat = this.game.tokens[1] ? 1 + (turn % 2) : 1;
        const { version, moves, log, phase } = await this.game.view(seat);
        if (phase === "over") return;
        if (!moves.length) continue;
        this.pending = { seat, version, move: moves[version % moves.length], index: log.length };
        await this.send();
        onMove();
      }
    } catch (error) {
      if (!["ECONNRESET", "ECONNREFUSED", "EPIPE"].includes(error.code)) throw error;
    }
  }
}

test("50 kills in the middle of play lose no acknowledged move, and play none twice", async (t) => {
  const server = await ownServer(t);
  const tables = ["human", "human", "human", "bot:random"].map((rival) => new Witness(server, ["human", rival]));
  let cutOff = 0;
  for (let kill = 0; kill < 50; kill++) {
    await Promise.all(tables.map((table) => table.recover()));
    let movesLeft = 1 + (kill % 7);
    const onMove = () => --movesLeft || setTimeout(() => server.child.kill("SIGKILL"), kill % 4);
    await Promise.all(tables.map((table) => table.playUntilCut(onMove)));
    cutOff += tables.filter((table) => table.pending).length;
    await server.restart("SIGKILL");
  }
  await Promise.all(tables.map((table) => table.recover()));
  assert.ok(cutOff > 0);
  t.diagnostic(`${tables.reduce((sum, table) => sum + table.count, 0)} moves acknowledged, ${cutOff} cut off`);
});

test("a bot's move and a clock's end are taken up after a crash, with no request", async (t) => {
  const server = await ownServer(t);
  const bots = await server.game(["bot:random", "bot:random"]);
  const timed = await server.game(["human", "human"], { clock: { seconds: 1 } });
  await server.restart("SIGKILL");
  const phases = async () => accepted(await server.call("/api/summaries", { body: { ids: [bots.id, timed.id] } })).games;
  await until(async () => (await phases()).every(({ phase }) => phase === "over"));
});

test("time while the server is down is charged to no one", async (t) => {
  const server = await ownServer(t);
  const game = await server.game(["human", "human"], { clock: { seconds: 900 } });
  const clock = async () => (await game.view()).players[0].clock;
  await sleep(100);
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    const began = performance.now();
    const before = await clock();
    await server.stop(signal);
    const stopped = performance.now();
    await sleep(300);
    const down = performance.now() - stopped;
    await server.start();
    const charged = before - (await clock());
    assert.ok(charged <= performance.now() - began - down + 2, `${charged} ms charged`);
    if (signal === "SIGTERM") assert.ok(charged >= 0, `${-charged} ms given back`);
  }
});

// tests/server/test_store.c gives the database the errors of a disk that is full or read-only.
test("when files cannot grow, a change is refused, the game stays whole, and play resumes later", async (t) => {
  const server = await ownServer(t);
  const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const game = await server.game(["human", "bot:random"]);
  const stream = await game.listen();
  const before = await game.view(1);
  limitFiles(1);
  refused(await game.send(1, before.version, before.moves[0]), 507, /nothing has changed: the server's disk is full/);
  refused(await game.act(1, "resign"), 507, /disk is full/);
  refused(await server.create({ seats: ["human"] }), 507, /disk is full/);
  refused(await server.call("/api/health"), 503, /write/);
  assert.deepEqual(await game.view(1), before);
  assert.doesNotMatch(stream.text, /data/);
  limitFiles("unlimited");
  accepted(await game.send(1, before.version, before.moves[0]));
  accepted(await server.call("/api/health"));
  const after = await game.viewWhen((view) => view.tiles.length === 3);
  await server.restart("SIGKILL");
  assert.deepEqual(await game.view(), after);
});

test("a second server on the same data is refused, and names the first", async (t) => {
  const server = await ownServer(t);
  const second = run(["serve", "--port", "0", "--data", server.data]);
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`another server at http://127.0.0.1:${server.port} is already using`));
  await (await server.game(["human"])).play();
});

test("a database from a newer version, or a file that is none, is refused and left alone", async (t) => {
  const server = await ownServer(t);
  await server.stop();
  const file = join(server.data, "bastide.db");
  const newer = readFileSync(file);
  newer.writeUInt32BE(99, 60); // SQLite keeps user_version there.
  for (const [bytes, reason] of [[newer, /newer version of Bastide/], [Buffer.from("notes ".repeat(99)), /not a database/]]) {
    writeFileSync(file, bytes);
    const { status, stderr } = run(["serve", "--port", "0", "--data", server.data]);
    assert.deepEqual([status, readFileSync(file)], [1, bytes]);
    assert.match(stderr, reason);
  }
});
