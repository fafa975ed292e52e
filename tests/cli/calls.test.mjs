// What every command has in common: help, exit statuses, suggestions and standard streams.
import assert from "node:assert/strict";
import { test } from "node:test";
import { output, run, save, shell } from "./program.mjs";

const record = "bastide 1\nplayers Ada, Grace\nE 0,-1 180 meeple@S\nU 1,0 90 meeple@E\n";
const commands = [...output(["--help"]).matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);

function expectFailure({ status, stdout, stderr }, expected, message) {
  assert.deepEqual({ status, stdout }, { status: expected, stdout: "" });
  assert.match(stderr, message);
}

test("--version and --help answer on standard output", () => {
  assert.match(output(["--version"]), /^bastide \d+\.\d+\.\d+\n$/);
  assert.deepEqual([...commands].sort(), ["backup", "bench", "engine", "import", "match", "render", "replay", "review", "serve", "tiles"]);
  expectFailure(run([]), 2, /Usage: bastide COMMAND/);
});

for (const command of commands) {
  test(`${command} has help with an example, and knows the options that it lists`, () => {
    const help = output([command, "--help"]);
    assert.match(help, new RegExp(`^Usage: bastide ${command}[^]*\nExample:\n {2}.*bastide ${command}`));
    assert.equal(output(["help", command]), help);
    assert.equal(output([command, "-h"]), help);
    expectFailure(run([command, "--no-such-option"]), 2, /--no-such-option[^]*--help/);
    for (const [, option, value] of help.matchAll(/^ {2}(-\S+)( \S)?/gm)) {
      // Each call is wrong in a way that shows that the option itself was understood.
      const call = run([command, option, ...(value ? [] : ["--no-such-option"])]);
      expectFailure(call, 2, value ? /needs a value/ : /--no-such-option/);
    }
  });
}

test("a mistyped word gets a suggestion", () => {
  expectFailure(run(["replya"]), 2, /did you mean "replay"\?/);
  expectFailure(run(["replay", "--jsno"]), 2, /did you mean --json\?/);
  expectFailure(run(["tiles", "labirynth"]), 2, /did you mean "labyrinth"\?/);
  expectFailure(run(["match", "random", "greedy", "--sets", "base,rivr"]), 2, /did you mean "river"\?/);
});

test("a wrong call has status 2, and bad input 1 with its file and line", () => {
  expectFailure(run(["replay"]), 2, /name one file/);
  expectFailure(run(["bench", "--games", "many"]), 2, /--games takes a whole number/);
  expectFailure(run(["replay", "absent.bst"]), 1, /^absent\.bst: cannot read the file: No such file/);
  expectFailure(run(["replay", "."]), 1, /^\.: cannot read the file: Is a directory/);
  const bad = save("bad.bst", `${record}C 2,0 0\n`);
  for (const command of ["replay", "render", "import", "review"]) {
    expectFailure(run([command, bad]), 1, /^bad\.bst:5: the city on the west side would meet a road\n$/);
  }
  expectFailure(run(["tiles", save("bad.tiles", "set mine\ntile U none")]), 1, /^bad\.tiles:2: /);
});

test("- is standard input", () => {
  for (const command of ["replay", "render", "import"]) {
    assert.equal(output([command, "-"], record), output([command, save("good.bst", record)]));
  }
  expectFailure(run(["replay", "-"], "bastide 1\nU"), 1, /^-:2: /);
});

test("replay prints the score sheet, with no colour off a terminal", () => {
  const sheet = output(["replay", "-"], record);
  assert.match(sheet, /\+4 {2}Ada: City, 2 tiles\n[^]*\+2 {2}Grace: Unfinished road, 2 tiles\n/);
  assert.ok(!sheet.includes("\x1b"));
  const { scores, final, over, winners } = JSON.parse(output(["replay", "-", "--json"], record));
  assert.deepEqual({ scores, final, over, winners }, { scores: [4, 0], final: [4, 2], over: false, winners: [] });
});

test("output that cannot be written is a failure", () => {
  save("good.bst", record);
  expectFailure(shell('"$0" replay good.bst >/dev/full'), 1, /cannot write/);
  expectFailure(shell('"$0" render good.bst -o absent/game.svg'), 1, /^absent\/game\.svg: cannot write/);
});
