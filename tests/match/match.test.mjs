import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const program = process.env.BASTIDE ?? fileURLToPath(new URL("../../build/bastide", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "bastide-match-"));
after(() => rmSync(cwd, { recursive: true }));

const run = (...words) => spawnSync(program, words.map(String), { cwd, encoding: "utf8", timeout: 60_000 });
const read = (...path) => readFileSync(join(cwd, ...path), "utf8");
const records = (folder) => readdirSync(join(cwd, folder)).sort().map((name) => read(folder, name));
const untimed = (results) => JSON.stringify(results.players, (key, value) => (/_ms$|microseconds$/.test(key) ? 0 : value));

function match(...words) {
  const { error, status, stdout, stderr } = run("match", ...words, "--json");
  assert.ifError(error);
  assert.equal(status, 0, stderr);
  return { ...JSON.parse(stdout), stderr };
}

/** A bot with no rules. It runs `onGo` with the last legal move in $move. */
function shellBot(name, onGo) {
  const script = `while read -r word rest; do
    case $word in legal) move=$rest;; go) ${onGo};; esac
    echo ok
  done`;
  writeFileSync(join(cwd, name), script);
  return `cmd:sh ${name}`;
}

test("each deck is played from every seat, and the records give the results", () => {
  const results = match("greedy", "random", "greedy:nodes=5", "--games", 5, "--seed", 4, "--records", "a/b");
  assert.deepEqual([results.games, results.decks, results.stderr], [6, 2, ""]);
  const games = records("a/b");
  const seating = games.map((game) => /^players (.*)/m.exec(game)[1].split(", "));
  assert.deepEqual(seating.slice(0, 3).map((seats) => seats.indexOf("random")), [1, 0, 2]);
  const tiles = games.map((game) => [...game.matchAll(/^\d: (?:discard )?(\S+)/gm)].map((line) => line[1]).join());
  assert.deepEqual(tiles.map((deck) => tiles.indexOf(deck)), [0, 0, 0, 3, 3, 3]);
  const leads = games.map((game, index) => {
    const scores = /^final (.*)/m.exec(game)[1].split(" ").map(Number);
    const [own] = scores.splice(seating[index].indexOf("greedy"), 1);
    return own - Math.max(...scores);
  });
  assert.equal(results.players[0].won, leads.filter((lead) => lead > 0).length);
  assert.equal(results.players[0].sums.lead, leads.reduce((sum, lead) => sum + lead));
  assert.equal(run("replay", "a/b/4-000006.bst").status, 0);
});

test("with a seed and a node budget, the number of jobs changes nothing", () => {
  const play = (jobs) => match("master", "greedy", "--nodes", 200, "--games", 6, "--seed", 1, "--jobs", jobs, "--records", `jobs${jobs}`);
  assert.equal(untimed(play(1)), untimed(play(5)));
  assert.deepEqual(records("jobs1"), records("jobs5"));
});

test("the sequential test stops by itself, at the same deck for any number of jobs", () => {
  const play = (jobs) => match("greedy", "greedy", "--bounds", "0,8", "--seed", 1, "--jobs", jobs);
  assert.equal(untimed(play(1)), untimed(play(7)));
  assert.equal(match("greedy", "random", "--sprt", "--seed", 1).sprt.verdict, "passed");
  assert.match(run("match", "random", "greedy", "--sprt", "--seed", 1).stdout, /^40 games[^]*Sequential test failed/);
});

test("one to six players play any sets, rules and tiles", () => {
  assert.equal(match("greedy", "--games", 2).players[0].won, 2);
  writeFileSync(join(cwd, "own.tiles"), "set lanes\ntile lane 3 | road N S | field NNE E SSE | field SSW W NNW\n");
  const six = match(...Array(6).fill("random"), "--games", 6, "--tiles", "own.tiles", "--sets", "base,inns-cathedrals,lanes", "--rules", "farmers=off", "--records", "six");
  assert.equal(six.players.reduce((sum, player) => sum + player.sums.share, 0), 6 * 60);
  assert.match(records("six")[0], /^rules farmers=off$[^]*^\d: lane /m);
});

test("a program gets its seat's view, the legal moves and the budget", () => {
  const bot = `cmd:tee sent | ${shellBot("last.sh", 'echo "$move"').slice(4)}`;
  const results = match(bot, "greedy", "--games", 2, "--jobs", 1, "--ms", 7, "--seed", 3, "--sets", "base,labyrinth");
  assert.equal(results.players[0].forfeits, 0);
  const sent = read("sent");
  assert.match(sent, /^bastide 1\n[^]*?\nlegal draw land\nlegal draw own\ngo ms=7\nbastide 1\n/);
  assert.match(sent, /^\d: take \S+ \?/m);
  assert.doesNotMatch(sent, /^seed/m);
});

test("bastide engine plays as a program", () => {
  const results = match(`cmd:'${program}' engine`, "random", "--games", 2, "--nodes", 50, "--seed", 1, "--sets", "base,labyrinth");
  assert.deepEqual([results.players[0].won, results.stderr], [2, ""]);
});

for (const [fault, onGo, message, ending] of [
  ["an illegal move", "echo B 9,9 0", /played "B 9,9 0", which is not a legal move/, "resign"],
  ["naming its own draw", "echo draw E", /played "draw E"/, "resign"],
  ["no move", ":", /answered "go" with no move/, "resign"],
  ["an error", "echo error lost", /answered "go ms=50" with "error lost"/, "resign"],
  ["an exit", "exit 3", /ended with status 3/, "resign"],
  ["a crash", "kill -9 $$", /signal 9|status 137/, "resign"],
  ["an endless line", "yes | tr -d '\\n'", /a line of more than 4096 bytes/, "resign"],
  ["endless chatter", "yes thinking", /gave no "ok"/, "timeout"],
  ["silence", "sleep 100", /gave no "ok"/, "timeout"],
]) {
  // A child that was left behind would hold standard error open, and `run` would time out.
  test(`${fault} forfeits the game, and leaves no child`, () => {
    const bot = shellBot("bad.sh", `sleep 100 >/dev/null & ${onGo}`);
    const timeout = ending === "timeout" ? 200 : 20_000;
    const results = match(bot, "random", "--games", 2, "--timeout", timeout, "--seed", 1, "--sets", "base,labyrinth", "--records", "bad");
    assert.deepEqual([results.players[0].forfeits, results.players[1].won], [2, 2]);
    assert.match(results.stderr, message);
    assert.match(records("bad")[0], new RegExp(`^1: ${ending}$[^]*^# Game 1: cmd:sh bad.sh forfeits`, "m"));
  });
}

test("Ctrl-C prints the decks that were finished, and leaves no child", { timeout: 60_000 }, async () => {
  writeFileSync(join(cwd, "tired.sh"), `[ -e tired/1-000002.bst ] && { echo stuck >&2; sleep 100; }`);
  const bot = shellBot("stuck.sh", 'sh tired.sh; echo "$move"');
  const child = spawn(program, ["match", bot, "random", "--seed", "1", "--jobs", "1", "--records", "tired"], { cwd });
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  await once(child.stderr, "data");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [130, null]);
  assert.match(output, /^2 games on 1 deck, seed 1, interrupted\n/);
  assert.doesNotMatch(output, /forfeit/);
});

test("runs with different seeds merge, and others are refused", () => {
  const save = (name, results, encoding) => (writeFileSync(join(cwd, name), `\uFEFF${JSON.stringify(results)}`, encoding), results);
  const first = save("1.json", match("greedy", "random", "--games", 4, "--seed", 1));
  const second = save("2.json", match("greedy", "random", "--games", 6, "--seed", 2), "utf16le");
  const both = save("both.json", match("--merge", "1.json", "2.json"));
  assert.deepEqual([both.games, both.seeds], [10, ["1", "2"]]);
  assert.equal(both.players[0].sums.lead_squares, first.players[0].sums.lead_squares + second.players[0].sums.lead_squares);
  assert.equal(both.players[0].max_ms, Math.max(first.players[0].max_ms, second.players[0].max_ms));
  save("order.json", match("random", "greedy", "--games", 2));
  save("rules.json", match("greedy", "random", "--games", 2, "--rules", "tiny-city=2"));
  save("ms.json", match("greedy", "random", "--games", 2, "--ms", 9));
  save("damaged.json", { ...first, decks: 3 });
  save("other.json", { games: 3 });
  for (const [name, reason] of Object.entries({ 2: "seed 2 is already", order: '"players"', rules: '"setup"', ms: '"ms"', damaged: "damaged", other: "not the output" })) {
    const { status, stderr } = run("match", "--merge", "both.json", `${name}.json`);
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^${name}.json: .*${reason}`));
  }
});

test("a wrong call says what is wrong", () => {
  for (const [words, reason] of [
    ["--games 2", /1 to 6 players/],
    ["mastr greedy", /did you mean "master"/],
    ["./bot greedy", /cmd:COMMAND/],
    ["cmd: greedy", /needs a command/],
    ["master:depth=2", /not "depth"/],
    ["master:ms=0", /ms needs a whole number/],
    ["greedy --sets bsae", /bsae/],
    ["greedy --rules farmers", /OPTION=VALUE/],
    ["greedy random --bounds 2,1", /rising/],
    ["greedy random --bounds 50%,2", /rising/],
    ["greedy --sprt", /two or more players/],
    ["--merge 1.json --games 4", /--merge takes files/],
  ]) {
    const { status, stderr } = run("match", ...words.split(" "));
    assert.equal(status, 2, words);
    assert.match(stderr, reason);
  }
});
