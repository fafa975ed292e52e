// Nobody loses a seat, a move or time unasked, and there is always a way back in.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Game, Server, accepted, ownServer, root, sharedServer, until } from "./harness.mjs";

const server = sharedServer();
const column = (view, key) => view.players.map((player) => player[key]);
const bot = (seat) => ({ seat, level: "random" });
const mayDo = (view) => view.may.map(({ action, seat }) => (seat ? `${action} ${seat}` : action));
const codeOf = (reply) => reply.json.code;

/** Opens a seat's stream, and gives the way to leave again. */
async function arrive(game, seat, query = "") {
  const stream = await game.listen(`?as=${(await game.view(seat)).ticket}${query}`);
  await stream.next();
  return async () => {
    stream.close();
    await until(async () => !(await game.view()).players[seat - 1].connected);
  };
}

/** A game in which the creator plays seat 1. */
async function hosted(guests, options) {
  const game = await server.game(["human", ...Array(guests).fill("invite")], options);
  for (let count = 0; count < guests; count++) accepted(await game.join({ code: game.invitation }));
  return game;
}

async function rematchOf(game) {
  const { id, seats } = accepted(await game.call("/rematch", 1, ""));
  const tokens = [];
  seats.forEach((seat, index) => (tokens[seat - 1] = game.tokens[index]));
  return new Game(game.server, { id, tokens });
}

test("a seat that is out can only rename, also with the host's token", async () => {
  const game = await hosted(2);
  assert.deepEqual(mayDo(accepted(await game.act(1, "resign"))), ["rename"]);
  assert.deepEqual((await game.view("host")).may, []);
  for (const caller of [1, "host"]) {
    assert.equal(codeOf(await game.act(caller, "bot", bot(2))), "seat-out");
    assert.equal(codeOf(await game.act(caller, "reissue", { seat: 2, code: randomUUID() })), "seat-out");
  }
});

test("a view lists what its seat may do, and who would be asked", async () => {
  const game = await server.friends(3, { aids: false });
  const leave = await arrive(game, 3);
  await game.play();
  const asks = Object.fromEntries((await game.view(1)).may.map(({ action, seat, ask }) => [`${action} ${seat ?? ""}`.trim(), ask]));
  assert.deepEqual(asks, { undo: [2, 3], resign: [], pause: [2, 3], "bot 1": [2, 3], "bot 2": [3], rename: [], "reissue 1": [], "reissue 2": [3] });
  assert.deepEqual([(await game.view()).may, (await game.view(1, "?at=1")).may], [[], []]);
  await leave();
});

test("with the aids or the hints off, a bot plays for you only if your rival agrees, and its moves are marked", async () => {
  for (const options of [{ aids: false }, { hints: false }]) {
    const game = await server.friends(2, { clock: { seconds: 900 }, ...options });
    const asked = accepted(await game.act(1, "bot", bot(1)));
    assert.deepEqual([asked.proposal.waitingFor, asked.players[0].kind], [[2], "invite"]);
    assert.equal(accepted(await game.act(2, "accept")).players[0].standIn, true);
    await game.viewWhen((view) => view.seat === 2);
    accepted(await game.act(1, "reclaim"));
    await game.play();
    await game.play();
    await server.restart();
    const { log, players } = await game.view();
    assert.deepEqual(log.filter(({ tile }) => tile).map(({ standIn }) => standIn), [true, undefined, undefined]);
    assert.equal(players[0].standIn, undefined);
  }
});

test("someone who is away, or played by a bot, still has to agree to a take-back", async () => {
  const game = await server.friends(3);
  await game.play();
  accepted(await game.act(1, "bot", bot(3)));
  assert.deepEqual(accepted(await game.act(1, "undo")).proposal.waitingFor, [2, 3]);
  assert.equal(accepted(await game.act(2, "accept")).tiles.length, 2);
  assert.equal(accepted(await game.act(3, "accept")).tiles.length, 1);
});

test("a question about a seat lapses however its owner comes back", async () => {
  const returns = [(game) => arrive(game, 1), (game) => game.call("/presence", 1, ""), (game) => game.play()];
  for (const comeBack of returns) {
    const game = await server.friends(3);
    await game.call("/presence", 3, "");
    const { question } = accepted(await game.act(2, "bot", bot(1)));
    await comeBack(game);
    const { proposal, outcome } = await game.view();
    assert.deepEqual([proposal, outcome.result, outcome.who, outcome.number], [null, "lapsed", 1, question]);
    assert.equal(codeOf(await game.act(3, "accept")), "no-question");
  }
});

test("an answer names its question, so it outlasts a move and never lands on the next question", async () => {
  const game = await server.friends(2, { clock: { seconds: 900 } });
  const { question } = accepted(await game.act(2, "pause"));
  await game.play();
  const { outcome } = accepted(await game.act(1, "decline", { question }));
  assert.deepEqual([outcome.kind, outcome.by, outcome.result, outcome.who], ["pause", 2, "declined", 1]);
  accepted(await game.act(2, "pause"));
  assert.equal(codeOf(await game.act(1, "accept", { question })), "no-question");
  assert.equal(accepted(await game.act(2, "decline")).outcome.result, "withdrawn");
});

test("a clock that waits starts when everyone is there at once, also after a pause and in a rematch", async () => {
  const game = await hosted(1, { clock: { seconds: 900, waits: true } });
  const state = async (of = game) => of.view().then(({ clock, awaited }) => [clock.running, awaited]);
  await (await arrive(game, 1))();
  const leave = await arrive(game, 2);
  assert.deepEqual([await state(), column(await game.view(), "clock")], [[false, [1]], [900_000, 900_000]]);
  await (await arrive(game, 1))();
  assert.deepEqual(await state(), [true, []]);
  accepted(await game.act(1, "pause"));
  accepted(await game.act(2, "accept"));
  accepted(await game.act(2, "resume"));
  assert.deepEqual(await state(), [false, [1]]);
  accepted(await game.act(1, "resign"));
  assert.deepEqual(await state(await rematchOf(game)), [false, [1, 2]]);
  await leave();
});

test("resuming a rematch does not start the clock of someone who has not come", async () => {
  const first = await hosted(1, { clock: { seconds: 900 } });
  accepted(await first.act(1, "resign"));
  const game = await rematchOf(first);
  const { clock, awaited } = accepted(await game.act(2, "resume"));
  assert.deepEqual([clock.running, awaited], [false, [1]]);
  assert.equal((await game.play()).clock.running, true);
});

test("a clock of days a move starts once each has looked in, and is full again after each tile", async () => {
  const seconds = 14 * 86_400;
  assert.equal((await server.create({ seats: ["human"], clock: { seconds: seconds + 1, perMove: true } })).status, 400);
  const game = await hosted(1, { clock: { seconds, perMove: true, waits: true } });
  for (const seat of [1, 2]) await (await arrive(game, seat))();
  await until(async () => (await game.view()).players[0].clock < 1000 * seconds);
  const { clock, players } = await game.play();
  assert.deepEqual([clock, players[0].clock], [{ seconds, increment: 0, perMove: true, running: true }, 1000 * seconds]);
});

test("joining again with the same retry key gives the same seat, even when the table is full", async () => {
  const game = await server.game(["invite", "invite"]);
  const request = { code: game.invitation, retry: randomUUID() };
  const [first, again] = (await Promise.all([game.join(request), game.join(request)])).map((reply) => accepted(reply));
  assert.deepEqual(again, first);
  assert.equal(accepted(await game.join({ ...request, retry: randomUUID() })).seat, 2);
  await server.restart();
  assert.deepEqual(accepted(await game.join(request)), first);
  assert.equal(codeOf(await game.join({ code: "wrong", retry: request.retry })), "wrong-invitation");
  assert.equal((await game.join({ ...request, retry: "short" })).status, 400);
});

test("a guest gives a seat back in the lobby, and only there", async () => {
  const game = await server.game(["human", "invite", "invite"]);
  accepted(await game.join({ code: game.invitation, name: "Grace" }));
  assert.equal(codeOf(await game.act(1, "leave")), "not-a-guest");
  const left = accepted(await game.act(2, "leave"));
  assert.deepEqual([left.you, left.players[1].open, left.players[1].name], [null, true, "Player 2"]);
  assert.equal((await game.call("", 2)).status, 401);
  for (const seat of [2, 3]) assert.equal(accepted(await game.join({ code: game.invitation })).seat, seat);
  assert.equal(codeOf(await game.act(2, "leave")), "begun");
});

test("names that look alike get a number, however they are given", async () => {
  const game = await server.game(["human", "human", "invite", "invite", "invite"], { names: ["Sam", "Sam"] });
  for (const name of ["sam", "S\u200bam\u202e", "\u200b"]) accepted(await game.join({ code: game.invitation, name }));
  assert.deepEqual(column(await game.view(), "name"), ["Sam", "Sam 2", "sam 3", "S\u200bam\u202e 4", "Player 5"]);
  assert.equal(accepted(await game.act(5, "rename", { name: "SAM" })).players[4].name, "SAM 5");
  assert.equal(accepted(await game.act(1, "rename", { name: "Sam" })).players[0].name, "Sam");
});

test("a token may come in Bastide's own header, beside a proxy's password", async () => {
  const game = await server.game(["human"]);
  const headers = { authorization: "Basic Z3Vlc3Q6c2VjcmV0", "bastide-token": game.tokens[0] };
  const reply = await server.call(`/api/games/${game.id}`, { headers });
  assert.equal(accepted(reply).you, 1);
  assert.match(reply.headers.vary, /Bastide-Token/);
});

test("the host issues a seat again: its token and ticket end, and only the new code takes it", async () => {
  const game = await hosted(1);
  const code = randomUUID();
  const leave = await arrive(game, 2);
  assert.equal(codeOf(await game.act(1, "reissue", { seat: 2, code })), "still-present");
  await leave();
  const { ticket } = await game.view(2);
  const { players, outcome, phase } = accepted(await game.act("host", "reissue", { seat: 2, code }));
  assert.deepEqual([players[1].vacant, players[1].reissues, outcome.kind, outcome.by, phase], [true, 1, "reissue", 1, "place"]);
  assert.equal(codeOf(await game.call("", 2)), "wrong-token");
  assert.equal(codeOf(await game.join({ code: game.invitation })), "table-full");
  const stale = await game.listen(`?as=${ticket}`);
  assert.equal(accepted(await game.join({ code })).seat, 2);
  const back = await game.view(2);
  assert.deepEqual([back.you, back.players[1].vacant, back.players[1].connected], [2, undefined, false]);
  assert.equal(codeOf(await game.join({ code })), "wrong-invitation");
  stale.close();
});

test("the guests together issue the host's seats again, which ends the host's token too", async () => {
  const game = await server.game(["human", "invite", "human", "invite"]);
  for (const code of game.invites.filter(Boolean)) accepted(await game.join({ code }));
  const code = randomUUID();
  assert.deepEqual(accepted(await game.act(2, "reissue", { seat: 3, code })).proposal.waitingFor, [4]);
  assert.equal(codeOf(await game.join({ code })), "wrong-invitation");
  await server.restart();
  accepted(await game.act(4, "accept"));
  for (const caller of [1, 3, "host"]) assert.equal((await game.call("", caller)).status, 401);
  const { tokens } = accepted(await game.join({ code }));
  const seats = await Promise.all(tokens.map(async (token) => token && accepted(await server.call(`/api/games/${game.id}`, { token })).you));
  assert.deepEqual(seats, [1, null, 3, null]);
});

test("issuing one's own seat again shuts out a link that has leaked, with its open stream", async () => {
  const game = await hosted(1);
  const leave = await arrive(game, 2);
  const reply = accepted(await game.act(2, "reissue", { seat: 2, code: randomUUID() }));
  assert.deepEqual([reply.you, reply.ticket, (await game.view()).players[1].connected], [null, null, false]);
  await leave();
});

test("a hint is a switch of its own, and the table sees one being taken without the version moving", async () => {
  assert.equal(codeOf(await (await server.friends(2, { hints: false })).call("/analysis", 1)), "hints-off");
  const game = await server.friends(2, { aids: false, hints: true });
  const [plain, rival] = [await game.listen(), await game.listen("?as=")];
  const version = await rival.next();
  const replies = await Promise.all([1, 2].map(() => game.call("/analysis", 1)));
  assert.deepEqual([await rival.next(), column(await game.view(2), "hints")], [version, [1, undefined]]);
  const { log } = accepted(await game.send(1, version, accepted(replies[0]).moves[0].move));
  assert.deepEqual([log.find(({ tile }) => tile).hint, await plain.next()], [true, version + 1]);
  for (const stream of [plain, rival]) stream.close();
});

test("rematches keep a tally, and a series of three ends at two wins", async () => {
  let game = await server.friends(2, { bestOf: 3 });
  const seen = [];
  // Seats swap with each game, so the same seat resigning is a win for each in turn.
  for (let count = 0; count < 3; count++) {
    seen.push(accepted(await game.act(1, "resign")).series);
    game = await rematchOf(game);
  }
  seen.push((await game.view()).series);
  const series = (number, wins, winner = null) => ({ game: number, bestOf: 3, wins, winner });
  assert.deepEqual(seen, [series(1, [0, 1]), series(2, [1, 1]), series(3, [1, 2], 2), series(1, [0, 0])]);
});

test("a tie goes to the named seat, and otherwise counts for nobody", async () => {
  const tiles = "set meadow\nstart glade\ntile glade 3 | field N E S W\n";
  const results = [];
  for (const tieTo of [2, undefined]) {
    const game = await server.friends(2, { sets: ["meadow"], tiles, tieTo });
    const { winners } = await game.playUntil();
    const next = await (await rematchOf(game)).view();
    results.push([winners, next.series.wins, next.tieTo]);
  }
  assert.deepEqual(results, [[[2], [1, 0], 2], [[1, 2], [0, 0], null]]);
});

test("a summary tells of pauses, questions, stand-ins, open seats and who is out", async () => {
  const [game, lobby] = [await server.friends(4), await server.game(["human", "invite"])];
  accepted(await game.act(4, "resign"));
  accepted(await game.act(3, "bot", bot(3)));
  accepted(await game.act(1, "pause"));
  const summaries = async () => accepted(await server.call("/api/summaries", { body: { ids: [game.id, lobby.id] } })).games;
  assert.deepEqual((await summaries())[0].asked, [2]);
  accepted(await game.act(2, "accept"));
  const [paused, waiting] = await summaries();
  assert.deepEqual([paused.paused, paused.players[2].standIn, paused.players[3].out, column(waiting, "open")], [true, true, "resign", [false, true]]);
});

test("the released database's games get the new features with their old tokens and invitations", async (t) => {
  const folder = join(root, "tests/fixtures/format-1");
  const old = new Server();
  copyFileSync(join(folder, "bastide.db"), join(old.data, "bastide.db"));
  await old.start();
  t.after(() => old.dispose());
  const saved = JSON.parse(readFileSync(join(folder, "games.json")));
  const open = (name) => {
    const { id, tokens, invitation } = saved.find((game) => game.name === name);
    return new Game(old, { id, tokens, invitation });
  };
  const lobby = open("lobby");
  const { seat } = accepted(await lobby.join({ code: lobby.invitation, retry: randomUUID() }));
  assert.equal(accepted(await lobby.call("/say", seat, { text: "Hello" })).messages[0].text, "Hello");
  assert.deepEqual([(await lobby.view()).hints, (await open("winter-edition").view()).hints], [true, false]);
  const timed = open("clock");
  const { proposal, question } = await timed.view();
  assert.equal(accepted(await timed.act(proposal.waitingFor[0], "accept", { question })).paused, true);
});

describe("what takes a few seconds", { concurrency: true }, () => {
  test("bots wait altogether for someone whose seat they were given unasked, once nobody else plays", async (t) => {
    const game = await (await ownServer(t)).friends(3);
    for (const seat of [2, 3]) accepted(await game.act(1, "bot", bot(seat)));
    const { held, version } = accepted(await game.act(1, "resign"));
    await sleep(2600);
    assert.deepEqual([held, (await game.view()).version], [true, version]);
    assert.equal(accepted(await game.act(3, "reclaim")).held, false);
    await game.viewWhen((view) => view.seat === 3);
  });

  test("bots that everyone has left the game to play on, but slowly", async (t) => {
    const game = await (await ownServer(t)).game(["human", "bot:random"]);
    const began = performance.now();
    accepted(await game.act(1, "bot", bot(1)));
    await game.viewWhen((view) => view.tiles.length > 2);
    assert.ok(performance.now() - began > 3900);
  });

  test("a stream with a lease lasts while it is renewed, and its seat is away when it is not", async () => {
    const game = await server.friends(2);
    await arrive(game, 1, "&lease=1");
    const leave = await arrive(game, 2, "&lease=4");
    const began = performance.now();
    while (performance.now() - began < 5500) {
      accepted(await game.call("/presence?renew=1", 2, ""));
      await sleep(100);
    }
    assert.deepEqual(column(await game.view(), "connected"), [false, true]);
    await leave();
  });
});
