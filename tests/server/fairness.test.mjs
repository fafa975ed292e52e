// What one client takes or leaves behind costs the others little. These tests count work and bytes, not seconds.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { answered, finishedRecord, longRecord, megabytes, processorTime, times, twoClients } from "./clients.mjs";
import { Game, accepted, refused, until } from "./harness.mjs";

// A sanitizer keeps freed memory, and adds much of its own.
const sanitized = /sanitize|threads/.test(process.env.BASTIDE ?? "");
const grewBy = (server, before, most) => assert.ok(sanitized || megabytes(server) - before < most, `${megabytes(server) - before} MB`);

test("a client that sends and never reads is not read from either", async (t) => {
  const { server, greedy, other } = await twoClients(t);
  accepted(await other.call("/app.js"));
  const before = megabytes(server);
  const socket = await greedy.dial(greedy.request("/app.js"));
  const megabyte = greedy.request("/app.js").repeat(15_000);
  let sent = 0;
  while (sent < 100 && (await Promise.race([new Promise((done) => socket.write(megabyte, (fault) => done(!fault))), sleep(500)]))) sent++;
  assert.ok(sent < 40, `${sent} MB were taken`);
  grewBy(server, before, 8);
  accepted(await other.call("/api/health"));
  socket.destroy();
});

test("requests that are sent ahead are all answered, in order", async (t) => {
  const { greedy } = await twoClients(t);
  const paths = Array.from({ length: 600 }, (_, i) => (i % 3 ? "/api/server" : "/api/sets/base/U/0.svg"));
  const socket = await greedy.dial(paths.map(greedy.request).join(""));
  let text = "";
  socket.on("data", (chunk) => (text += chunk)).resume();
  const types = () => [...text.matchAll(/^Content-Type: (\w+)/gm)].map(([, type]) => type);
  await until(() => types().length === paths.length);
  assert.deepEqual(types(), paths.map((path) => (path.endsWith(".svg") ? "image" : "application")));
  socket.destroy();
});

test("slow readers share one copy of a picture, and get all of it", async (t) => {
  const { server, greedy } = await twoClients(t);
  const game = await greedy.imported(finishedRecord);
  const { bytes } = await game.call("/landscape.svg");
  const before = megabytes(server);
  const request = greedy.request(`/api/games/${game.id}/landscape.svg`);
  const readers = await times(200, () => greedy.dial(request));
  await Promise.all(readers.map((socket) => once(socket, "readable")));
  grewBy(server, before, 10);
  let received = 0;
  readers[0].on("data", (chunk) => (received += chunk.length)).resume();
  await until(() => received > bytes.length);
  for (const socket of readers) socket.destroy();
});

test("replies that nobody reads are dropped beyond 32 MB, and only their own client's", async (t) => {
  const { server, greedy, other } = await twoClients(t);
  const game = await greedy.imported(longRecord(2));
  const request = greedy.request(`/api/games/${game.id}/record`);
  const readers = [];
  while (!server.log.includes("closed a connection of 192.0.2.1")) {
    assert.ok(readers.length < 900);
    const more = await times(20, () => greedy.dial(request.repeat(3)));
    await Promise.all(more.map((socket) => once(socket, "readable")));
    readers.push(...more);
  }
  assert.ok(readers.length > 140, `${readers.length}`);
  for (const socket of readers) socket.destroy();
  await (await other.game(["human"])).play();
  assert.doesNotMatch(server.log, /closed a connection of 192.0.2.2/);
});

test("seats that are handed to bots count like new games, and hold up nobody else's bot", async (t) => {
  const { greedy, other } = await twoClients(t);
  const game = await greedy.game(["human", "human"]);
  const addGames = async () => (await times(16, () => greedy.create({ seats: ["bot:master", "bot:master"] }))).some(({ status }) => status === 503);
  for (let count = 0; !(await addGames()); count += 16) assert.ok(count < 2000);
  // A place comes free for a moment whenever a bot moves.
  const refusal = await until(async () => {
    const reply = (await addGames()) && (await game.act(2, "bot", { seat: 2, level: "master" }));
    return reply.status === 200 ? !(await game.act(2, "reclaim")) : reply;
  });
  refused(refusal, 503, /busy with 256 games/);
  assert.equal((await game.view()).players[1].kind, "human");
  for (const level of ["easy", "medium", "hard", "master"]) {
    await (await other.game([`bot:${level}`, "human"])).viewWhen((view) => view.tiles.length === 2);
  }
});

test("pictures and hints that nobody waits for are not made, and another client's go ahead", async (t) => {
  const { server, greedy, other } = await twoClients(t);
  const game = await greedy.imported(finishedRecord);
  const ask = (route, count) => times(count, (i) => greedy.dial(greedy.request(`/api/games/${game.id}/${route}?at=${101 - 2 * i}`)));
  const waiting = [...(await ask("landscape.svg", 40)), ...(await ask("analysis", 20))];
  await until(() => answered(server, /analysis 503/) > 0);
  const own = await other.game(["human", "human"]);
  const [picture, hint] = await Promise.all([own.call("/tiles/D/90.svg"), own.call("/analysis", 1)]);
  assert.deepEqual([picture.status, hint.status], [200, 200]);
  const beforePicture = server.log.slice(0, (await until(() => /192.0.2.2 GET \S+tiles/.exec(server.log))).index);
  assert.ok(answered({ log: beforePicture }, /landscape.svg 200/) < 20);
  for (const socket of waiting) socket.destroy();
  // Its own next ones would come after those, or be refused, if they were still there.
  await until(async () => (await game.call("/analysis?at=1")).status === 200);
  assert.equal((await game.call("/landscape.svg?at=0")).status, 200);
  assert.ok(answered(server, /landscape.svg 200/) < 40 && answered(server, /192.0.2.1 .*analysis 200/) < 17, server.log);
});

test("a client that has all the reviews that it may leaves room for another's", async (t) => {
  const { greedy, other } = await twoClients(t);
  const games = await times(9, () => greedy.imported(finishedRecord));
  for (const game of games.slice(1)) accepted(await game.call("/review"));
  refused(await games[0].call("/review"), 503, /8 reviews/);
  const own = await other.imported("bastide 1\n1: U 1,0 90\n");
  await until(async () => accepted(await own.call("/review")).done);
});

test("the client with the most streams, connections or uploads gives way to another", async (t) => {
  const { server, greedy, other } = await twoClients(t, { wrapper: ["prlimit", "--nofile=200"] });
  const watched = await greedy.game(["human"]);
  const streams = [];
  while (streams.length < 78) streams.push(await watched.listen());
  refused(await watched.call("/events"), 503, /78 event streams/);
  const idle = [];
  while (idle.length < 104 - 78 - 1) {
    idle.push(await greedy.dial(greedy.request("/api/server")));
    await once(idle.at(-1).resume(), "data");
  }
  const game = await other.game(["human"]);
  const own = await times(3, () => game.listen());
  const { version } = await game.play();
  for (const stream of own) assert.equal(await stream.next(), version);
  assert.match(server.log, /closed a connection of 192.0.2.1/);
  for (const stream of [...streams, ...own]) stream.close();
  for (const socket of idle) socket.destroy();
  await until(async () => (await other.call("/api/health")).json.streams === 0);

  const head = `${greedy.request("/api/server")}POST /api/imports HTTP/1.1\r\nContent-Length: ${4 << 20}\r\n\r\n`;
  const uploads = await times(17, () => greedy.dial(head.padEnd(4 << 20)));
  await until(() => server.log.includes("too many uploads"));
  await other.imported(`bastide 1\n${"# A long comment.\n".repeat(230_000)}`);
  for (const socket of uploads) socket.destroy();
});

test("a client that floods the event loop gets little of it while another is there", async (t) => {
  const { server, greedy, other } = await twoClients(t);
  const game = await greedy.imported(finishedRecord);
  const flood = await times(100, () => greedy.dial(greedy.request(`/api/games/${game.id}`).repeat(120)));
  for (const socket of flood) socket.resume();
  await until(() => processorTime(server).loop > 400);
  accepted(await other.call("/api/server"));
  const [began, before] = [performance.now(), processorTime(server).loop];
  for (let i = 0; i < 20; i++) await Promise.all([other.call("/api/server"), sleep(50)]);
  const share = (processorTime(server).loop - before) / (performance.now() - began);
  assert.ok(share < 0.3, `${share}`);
  for (const socket of flood) socket.destroy();
});

test("no request can ask the event loop for thousands of values or streams", async (t) => {
  const { greedy, other } = await twoClients(t);
  refused(await greedy.call("/api/summaries", { body: { ids: Array(50_000).fill({}) } }), 413, /4000 values/);
  const game = await greedy.game(["human"]);
  const streams = await times(250, () => game.listen());
  refused(await game.call("/events"), 503, /250 event streams of a game/);
  streams.push(await new Game(other, { id: game.id }).listen());
  const { version } = await game.play();
  for (const stream of streams) assert.equal(await stream.next(), version);
  for (const stream of streams) stream.close();
});

test("a game's size is bounded, and so is what a client stores", async (t) => {
  const { greedy, other } = await twoClients(t);
  const tooLarge = await greedy.call("/api/imports", { body: longRecord(3) });
  assert.deepEqual([tooLarge.status, tooLarge.json.code, tooLarge.json.arguments], [413, "too-large", { kilobytes: 300 }]);
  const { id } = await greedy.imported(longRecord(2));
  const copy = (client) => client.create({ seats: ["human", "human"], from: { id, at: 0 } });
  const game = await greedy.game(["human"]);
  let count = 0;
  let reply;
  while ((reply = await copy(greedy)).status === 201) assert.ok(++count < 320);
  refused(reply, 429, /64 MB of games a day/);
  assert.ok(count > 280, `${count}`);
  await game.play();
  accepted(await copy(other), 201);
});

test("long files and long games are read off the event loop", async (t) => {
  const { server, greedy } = await twoClients(t);
  const { id } = await greedy.imported(longRecord(2));
  refused(await greedy.call("/api/imports", { body: longRecord(36) }), 413, /300 kB/);
  accepted(await greedy.call("/api/games/check", { body: { seats: ["human", "human"], record: longRecord(2) } }));
  const { loop, workers } = processorTime(server);
  assert.ok(workers > loop, `${loop} ms on the loop, ${workers} ms off it`);

  await server.restart();
  const idle = processorTime(server).workers;
  const padded = `${JSON.stringify({ seats: ["human", "human"], from: { id, at: 0 } })}${" ".repeat(5000)}`;
  const paths = ["", "/record", "/tiles/long0-1/0.svg", "/events"];
  const replies = await Promise.all([server.open("/api/games", { body: padded }), ...paths.map((path) => server.open(`/api/games/${id}${path}`))]);
  assert.deepEqual(replies.map((reply) => reply.destroy().statusCode), [201, 200, 200, 200, 200]);
  assert.ok(processorTime(server).workers > idle + 1);
});

test("a thumbnail shows every tile and figure, in a fiftieth of a landscape's bytes", async (t) => {
  const { other } = await twoClients(t);
  const game = await other.imported(finishedRecord);
  const [{ tiles }, small, large] = await Promise.all([game.view(), game.call("/thumbnail.svg"), game.call("/landscape.svg")]);
  assert.equal(small.headers["content-type"], "image/svg+xml");
  const squares = [...small.text.matchAll(/M(-?\d+) (-?\d+)h12v12/g)].map(([, x, y]) => [x / 12, y / 12]);
  assert.deepEqual(squares, tiles.map(({ x, y }) => [x, y]));
  assert.equal(small.text.split("<circle").length - 1, tiles.flatMap((tile) => tile.figures).length);
  assert.ok(small.bytes.length < large.bytes.length / 50, `${small.bytes.length} bytes`);
});

test("a thumbnail leaves out the figures that are nobody's", async (t) => {
  const { other } = await twoClients(t);
  const record = "bastide 1\nsets base princess-dragon\nF 0,-1 90 meeple@N\nF 0,-2 90\ndragon-A 1,-1 0\n";
  const game = await other.imported(record);
  assert.equal((await game.call("/thumbnail.svg")).text.match(/<circle/g).length, 1);
});
