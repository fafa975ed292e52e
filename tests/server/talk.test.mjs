// What the seats of a game say to each other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accepted, refused, sharedServer } from "./harness.mjs";

const server = sharedServer();
const say = (game, seat, body) => game.call("/say", seat, body);
const heard = async (game, seat) => accepted(await game.call("/talk", seat)).messages.map((message) => `${message.seat} ${message.text ?? message.reaction}`);

test("messages outlast a crash as they were typed, reach only seats, and leave the version alone", async () => {
  const game = await server.friends(2);
  const text = `<b>"quokka"</b> '); DROP TABLE talk;-- %s \\ 🏰`;
  const stream = await game.listen("?as=");
  const version = await stream.next();
  accepted(await say(game, 1, { text }));
  accepted(await say(game, 2, { reaction: "nice" }));
  assert.deepEqual([await stream.next(), (await game.view(2)).talk, (await game.view()).talk], [version, 2, null]);
  await server.restart("SIGKILL");
  assert.deepEqual(await heard(game, 2), [`1 ${text}`, "2 nice"]);
  for (const [caller, status] of [[undefined, 401], ["host", 403]]) {
    assert.deepEqual([(await game.call("/talk", caller)).status, (await say(game, caller, { text })).status], [status, status]);
  }
  accepted(await game.act(1, "resign"));
  for (const route of ["", "/record"]) assert.doesNotMatch((await game.call(route, 1)).text, /quokka/);
  assert.doesNotMatch(server.log, /quokka/);
});

test("a seat mutes another for itself alone, and still does in the rematch", async () => {
  const game = await server.friends(3);
  for (const seat of [1, 2]) accepted(await say(game, seat, { reaction: "hello" }));
  assert.deepEqual(accepted(await say(game, 3, { mute: [1, 3] })).muted, [1]);
  assert.deepEqual([await heard(game, 3), await heard(game, 2)], [["2 hello"], ["1 hello", "2 hello"]]);
  for (const seat of [1, 2]) accepted(await game.act(seat, "resign"));
  const { id } = accepted(await game.call("/rematch", 3, ""));
  assert.deepEqual(accepted(await server.call(`/api/games/${id}/talk`, { token: game.tokens[2] })), { muted: [3], messages: [] });
  assert.equal(accepted(await say(game, 3, { mute: [] })).messages.length, 2);
});

test("a message is one short line, and a seat that talks too fast must wait", async () => {
  const game = await server.friends(2);
  const cases = [
    [{ text: "é".repeat(201) }, /at most 200/],
    ...["", "  ", "a\nb", "\u001b[2J", "\u0085"].map((text) => [{ text }, /one line/]),
    [{ reaction: "thank" }, /did you mean "thanks"/],
    [{ text: "a", reaction: "nice" }, /one of/],
    [{ mute: [7] }, /list of seats/],
  ];
  for (const [body, reason] of cases) refused(await say(game, 1, body), 400, reason);
  const replies = await Promise.all(Array.from({ length: 30 }, () => say(game, 1, { text: "é".repeat(200) })));
  assert.deepEqual([...new Set(replies.map(({ status }) => status))].sort(), [200, 429]);
  assert.ok((await heard(game, 2)).length >= 5);
  accepted(await say(game, 2, { text: "Not my limit" }));
});
