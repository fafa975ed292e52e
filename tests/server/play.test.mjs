// The core of the API: making a game, moving, watching, and the free board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accepted, ownTiles, refused, run, sharedServer } from "./harness.mjs";

const server = sharedServer();

test("a person plays a whole game against a bot, and its record replays to the same scores", async () => {
  const game = await server.game(["human", "bot:greedy"], { sets: ["base"], rules: {} });
  assert.equal(game.tokens[1], null);
  const end = await game.playUntil();
  const replayed = JSON.parse(run(["replay", "-", "--json"], await game.record()).stdout);
  assert.deepEqual([end.scores, end.final, end.winners], [replayed.scores, replayed.final, replayed.winners]);
  assert.equal(end.seat, null);
  const events = [...end.log.flatMap((entry) => entry.events), ...end.finalEvents];
  const sum = (seat) => events.reduce((points, event) => points + (event.seat === seat ? event.points : 0), 0);
  assert.deepEqual([sum(1), sum(2)], end.final);
  refused(await game.send(1, end.version, "draw land"), 409, /over/);
});

test("bots play every set by themselves, and the view holds together", async () => {
  const sets = ["base", "river", "abbot", "inns-cathedrals", "traders-builders", "labyrinth", "winter", "spring"];
  const game = await server.game(["bot:random", "bot:greedy", "bot:random"], { sets, rules: { "tiny-city": 2 } });
  const end = await game.playUntil();
  assert.deepEqual([end.sets, end.rules, end.standins], [sets, { "tiny-city": "2" }, ["labyrinth", "winter", "spring"]]);
  const { kinds } = accepted(await game.call("/tiles"));
  const features = new Map(end.features.map((feature) => [feature.id, feature.type]));
  for (const tile of end.tiles) {
    const { areas } = kinds.find((kind) => kind.name === tile.kind);
    assert.deepEqual(tile.features.map((id) => features.get(id)), areas.map((area) => area.type));
  }
  for (const { move, tile } of end.log.filter((entry) => entry.tile)) {
    assert.ok(move.startsWith(`${end.tiles[tile].kind} ${end.tiles[tile].x},${end.tiles[tile].y} `), move);
  }
});

test("only the deciding seat gets moves, and only its token plays them", async () => {
  const game = await server.game(["human", "human"]);
  const { version, moves, seat, phase } = await game.view(1);
  assert.deepEqual([seat, phase], [1, "place"]);
  assert.deepEqual([(await game.view(2)).moves, (await game.view()).moves], [[], []]);
  const stranger = await server.game(["human"]);
  game.tokens[2] = stranger.tokens[0];
  refused(await game.send(undefined, version, moves[0]), 401, /needs a token/);
  refused(await game.send(3, version, moves[0]), 401, /not one of this game's/);
  refused(await game.send(2, version, moves[0]), 403, /Player 1/);
  refused(await game.send("host", version, moves[0]), 403, /seat's token/);
  refused(await game.send(1, version + 1, moves[0]), 409, /moved on/);
  assert.equal((await game.view()).version, version);
});

test("what is not a legal move is refused, and changes nothing", async () => {
  const game = await server.game(["human", "human"], { record: "bastide 1\n1: draw U\n" });
  const before = await game.view(1);
  refused(await game.send(1, before.version, "U 0,-1 0"), 422, /would meet a city/);
  const others = ["", "# no", "seed 1", "final 0 0", "timeout", "2: resign", "draw X", "V 1,0 0", "x".repeat(5000)];
  for (const move of [...others, "U 1,0 90\n2: resign", "U 1,0 90 = 9 9"]) {
    refused(await game.send(1, before.version, move), 422, /\w/);
  }
  assert.deepEqual(await game.view(1), before);
});

test("a repeated request plays nothing, even after the reply and a restart", async () => {
  const game = await server.game(["human", "bot:random"]);
  const { version, moves } = await game.view(1);
  const replies = await Promise.all([1, 2, 3].map(() => game.send(1, version, moves[0])));
  assert.deepEqual(replies.map((reply) => reply.status), [200, 200, 200]);
  const next = await game.viewWhen((view) => view.tiles.length === 3, 1);
  await server.restart();
  assert.deepEqual(accepted(await game.send(1, version, moves[0])), next);
  refused(await game.send(1, version, moves[1]), 409, /moved on/);
});

test("a stream carries each new version and nothing else", async () => {
  const game = await server.game(["human", "human"]);
  const stream = await game.listen();
  assert.equal(stream.headers["content-type"], "text/event-stream");
  await game.play();
  accepted(await game.act(1, "undo"));
  assert.deepEqual([await stream.next(), await stream.next()], [2, 3]);
  assert.equal(stream.text, "retry: 1000\n\ndata: 2\n\ndata: 3\n\n");
  stream.close();
});

test("the server discards a tile that fits nowhere, and the same seat draws again", async () => {
  const game = await server.game(["human", "human"], { record: "bastide 1\n1: E 0,-1 180\n2: draw C\n" });
  const { log, seat, phase } = await game.view();
  assert.deepEqual([log[3].move, log[4].seat, seat, phase], ["discard C", 2, 2, "place"]);
});

test("the aids count the unseen tiles that fit each hole", async () => {
  const game = await server.game(["human", "human"], { record: "bastide 1\n1: draw U\n" });
  const { aids, tilesLeft } = await game.view();
  assert.equal(Object.values(aids.remaining).reduce((a, b) => a + b), tilesLeft);
  assert.equal(aids.remaining.U, 7);
  // Of the 72 tiles, 44 have a city and 45 a road. The start tile has both, and the drawn one a road.
  const fits = (x, y) => aids.holes.find((hole) => hole.x === x && hole.y === y).fits;
  assert.deepEqual([aids.holes.length, fits(0, -1), fits(1, 0)], [4, 43, 43]);
});

test("a game that cannot be played is refused with the reason, and so is its dry run", async () => {
  const two = ["human", "human"];
  const cases = [
    [{}, /"seats"/],
    [{ seats: ["human", "bot:genius"] }, /seat 2 is "bot:genius"/],
    [{ seats: Array(7).fill("human") }, /at most 6/],
    [{ seats: Array(5).fill("human"), sets: ["base", "labyrinth"] }, /four|4/],
    [{ seats: two, sets: ["base", "river", "river-classic"] }, /river/i],
    [{ seats: two, sets: ["bsae"] }, /did you mean "base"/],
    [{ seats: two, rules: { farmers: "maybe" } }, /first-edition/],
    [{ seats: two, seed: 1 }, /unknown field "seed"/],
    [{ seats: two, colours: ["red", "red"] }, /two seats are red/],
    [{ seats: two, names: ["a\nb"] }, /control characters/],
    [{ seats: two, names: ["é".repeat(41)] }, /40 characters/],
    [{ seats: two, clock: { seconds: 0 } }, /"seconds"/],
    [{ seats: ["human"], record: "bastide 1\n" }, /has 2 seats/],
    [{ seats: ["bot:random"], chance: "manual" }, /needs a person/],
    ['{"seats": ["human"], "seats": []}', /duplicate/],
    ["[]", /object/],
    ["", /not JSON/],
  ];
  for (const [body, reason] of cases) {
    for (const path of ["/api/games", "/api/games/check"]) refused(await server.call(path, { body }), 400, reason);
  }
  assert.deepEqual(accepted(await server.call("/api/games/check", { body: { seats: two } })), {});
  assert.equal((await server.create({ seats: two, record: "bastide 1\n\nU 5,5 0\n" })).json.line, 3);
});

test("a player's own tiles are played, drawn and carried by the record", async () => {
  const game = await server.game(["bot:random"], { sets: ["base", "orchard"], tiles: ownTiles });
  assert.ok((await game.playUntil()).tiles.some((tile) => tile.kind === "orchard-1"));
  assert.equal(run(["replay", "-"], await game.record()).status, 0);
  const { picture } = accepted(await game.call("/tiles")).kinds.find((kind) => kind.set === "orchard");
  assert.match((await server.call(`${picture}/270.svg`)).text, /<svg/);
});

test("on a free board the client names each tile, also a bot's, and takes back one entry", async () => {
  const game = await server.game(["human", "bot:random"], { chance: "manual" });
  const start = await game.view(1);
  assert.deepEqual([start.phase, start.draws.length], ["draw", 24]);
  assert.deepEqual(start.draws[0], { move: "draw A", kind: "A", count: 2 });
  assert.deepEqual((await game.play("draw X")).hand, ["X"]);
  assert.deepEqual(accepted(await game.act(1, "undo")).log, []);
  const { version, scores } = await game.play("E 0,-1 180 meeple@S");
  assert.deepEqual(scores, [4, 0]);
  refused(await game.send(1, version, "U 1,0 90"), 422, /bot's tile/);
  accepted(await game.send(1, version, "draw U"));
  assert.equal((await game.viewWhen((view) => view.seat === 1)).tiles[2].kind, "U");
});

test("summaries are given for the ids that exist, and no route lists games", async () => {
  const game = await server.game(["human", "human"], { names: ["Ada", null] });
  await game.play();
  const { games } = accepted(await server.call("/api/summaries", { body: { ids: ["%", "' OR 1 --", game.id] } }));
  const briefs = games.map(({ id, seat, version, players }) => [id, seat, version, players.map(({ name }) => name)]);
  assert.deepEqual(briefs, [[game.id, 2, 2, ["Ada", "Player 2"]]]);
  refused(await server.call("/api/games"), 405, /only POST/);
  refused(await server.call(`/api/games/${game.id.slice(0, -1)}`), 404, /no such game/);
  refused(await server.call(`/api/games/${game.id}x`), 404, /no such game/);
});
