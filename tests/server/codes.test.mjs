// Refusals carry a code and arguments, so that no client has to read the English.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sharedServer } from "./harness.mjs";

const server = sharedServer();

test("a name is an argument as it is, even one that looks like the sentence's own", async () => {
  const game = await server.game(["human", "invite"], { names: ['{colour} "%s"'] });
  const { json } = await game.join({ code: game.invitation, colour: "red" });
  assert.deepEqual(json, {
    error: '{colour} "%s" already plays red',
    code: "colour-taken",
    arguments: { name: '{colour} "%s"', colour: "red" },
  });
});

test("numbers are numbers, and the rules' refusals have codes too", async () => {
  const create = async (body) => (await server.call("/api/games", { body })).json;
  const crowded = await create({ seats: Array(5).fill("human"), sets: ["base", "labyrinth"] });
  assert.deepEqual([crowded.code, crowded.arguments], ["labyrinth-seats", { most: 4, count: 5 }]);
  const game = await server.game(["human", "human"], { record: "bastide 1\n1: draw U" });
  assert.equal((await game.send(1, 1, "U 5,5 0")).json.code, "illegal-move");
  assert.deepEqual((await game.send(1, 7, "U 1,0 90")).json.arguments, { version: 1, given: 7 });
});

test("a fault in a file has its line and no code", async () => {
  const { json } = await server.call("/api/sets/check", { body: { tiles: "set mine\nnonsense" } });
  assert.deepEqual([json.line, json.code], [2, undefined]);
});
