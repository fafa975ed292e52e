// The trainer, on a few games, and the files that it makes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { cwd, output, program, run, save } from "../cli/program.mjs";

const read = (name) => readFileSync(join(cwd, name));
const builtin = readFileSync(new URL("../../data/bot/weights.bin", import.meta.url));
const tryTrain = (words) => spawnSync(join(dirname(program), "bastide-train"), words.split(" "), { cwd, encoding: "utf8" });

function train(words) {
  const { status, stdout, stderr } = tryTrain(words);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function changed(bytes, index) {
  const copy = Buffer.from(bytes);
  copy[index] ^= 2;
  return copy;
}

test("every layer's gradient agrees with finite differences", () => {
  assert.equal(train("check --threads 1").match(/% off$/gm).length, 6);
});

test("shards depend only on the seed, merge, and are refused when damaged", () => {
  train("play a.shard --games 2 --seed 1 --threads 1");
  train("play again.shard --games 2 --seed 1 --threads 2");
  train("play b.shard --games 1 --seed 9000000000000000000");
  assert.deepEqual(read("again.shard"), read("a.shard"));
  const learn = (folder, shards) => {
    train(`run ${folder} ${shards} --games 0 --rounds 1 --study 6 --threads 2`);
    return read(`${folder}/weights.bin`);
  };
  const merged = learn("both", "a.shard b.shard");
  assert.deepEqual(learn("same", "again.shard b.shard"), merged);
  assert.notDeepEqual(learn("one", "a.shard"), merged);

  const faults = [[changed(read("a.shard"), 99), /checksum/], [read("a.shard").subarray(0, 999), /cut short/], [builtin, /not a shard/]];
  for (const [bytes, cause] of faults) {
    const { status, stderr } = tryTrain(`run bad ${save("bad.shard", bytes)} --games 0`);
    assert.equal(status, 1);
    assert.match(stderr, /^bad\.shard/);
    assert.match(stderr, cause);
  }
});

test("a run goes on from its checkpoint", () => {
  assert.match(train("run run --rounds 1 --games 1 --study 2"), /^round 1: 1 games/);
  assert.match(train("run run --rounds 2 --games 1 --study 2"), /^round 2: 2 games/);
  save("run/checkpoint", changed(read("run/checkpoint"), 5000));
  assert.match(tryTrain("run run --rounds 3").stderr, /^run\/checkpoint: .*damaged/);
});

test("widening changes one number by the logarithm, in steps of 1/1024", () => {
  train("widen wider.bin --percent 200");
  const numbers = (bytes) => [...new Int16Array(new Uint8Array(bytes.subarray(80)).buffer)];
  const before = numbers(builtin);
  assert.deepEqual(numbers(read("wider.bin")).map((number, index) => number - before[index]).filter(Boolean), [710]);
});

test("a match loads weights, and refuses a wrong file by its name", () => {
  const leadWith = (player) => JSON.parse(output(["match", player, "greedy", "--games", "2", "--seed", "1", "--json"])).players[0].lead;
  train("run untrained --weights new --rounds 1 --games 1 --study 1 --rate 0");
  assert.equal(leadWith(`hard:weights=${save("same.bin", builtin)}`), leadWith("hard"));
  assert.notEqual(leadWith("hard:weights=untrained/weights.bin"), leadWith("hard"));

  const faults = [
    ["bastide 1\n", /not a file of weights/],
    [changed(builtin, 16), /format 3/],
    [changed(builtin, 20), /encoding 3/],
    [changed(builtin, 24), /of the inputs/],
    [changed(builtin, 36), /another shape/],
    [builtin.subarray(0, 5000), /not 5000/],
    [changed(builtin, 5000), /damaged/],
  ];
  for (const [bytes, cause] of faults) {
    const { status, stderr } = run(["match", `master:weights=${save("wrong.bin", bytes)}`, "greedy"]);
    assert.equal(status, 1);
    assert.match(stderr, /^wrong\.bin: /);
    assert.match(stderr, cause);
  }
  assert.match(run(["match", "easy:weights=same.bin"]).stderr, /only hard and master/);
});
