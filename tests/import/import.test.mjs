import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL(".", import.meta.url));
const program = process.env.BASTIDE ?? `${cwd}../../build/bastide`;
const run = (words, input) => spawnSync(program, words, { cwd, input, encoding: "utf8" });

test("import prints a record that replays, and its notes apart", () => {
  const { status, stdout, stderr } = run(["import", "short.json"]);
  assert.equal(status, 0);
  assert.equal(stderr, "short.json: note: Blue conceded after move 2.\n");
  assert.match(stdout, /^bastide 1\nplayers Red, Blue\n[^]*\n2: discard C\n/);
  assert.deepEqual(JSON.parse(run(["replay", "-", "--json"], stdout).stdout).winners, [1]);
});

test("other commands recognise a save by its content", () => {
  const { stdout, stderr } = run(["replay", "short.jcz", "--json"]);
  assert.deepEqual(JSON.parse(stdout).scores, [3, 0]);
  assert.match(stderr, /^short.jcz: note: The junction inn/);
});

test("a refusal is bad input, with its line, and prints no record", () => {
  const { status, stdout, stderr } = run(["import", "-"], 'A title\n{"status": 1, "data": [');
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /^-:2: the JSON is cut short/);
  assert.equal(run(["import"]).status, 2);
});
