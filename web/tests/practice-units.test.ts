// The arithmetic of puzzles and progress, with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Reason, ReviewedMove, Summary } from "../src/net/types";
import { digestOf, isDigest } from "../src/practice/digest";
import { afterAnswer, dueAt, mergeResults, readResults, waiting } from "../src/practice/results";
import { dailyPuzzle, DIFFICULTIES, inQueue, nextShipped, parsePuzzles, THEMES } from "../src/practice/shipped";
import { byStage, byTopic, lossOf, trendOf } from "../src/practice/statistics";

const DAY = 86_400;
const puzzles = parsePuzzles(readFileSync("../data/puzzles.jsonl", "utf8"));

function judged(number: number, loss: number, more: Partial<ReviewedMove> = {}): ReviewedMove {
  const grade = loss >= 4 ? "mistake" : loss >= 2 ? "inaccuracy" : "good";
  const plain = { index: 2 * number - 1, number, seat: 2 - (number % 2), move: "U 1,0 90", best: "U 0,1 90", loss, luck: 1, grade, close: false, ms: null, reason: null };
  return { ...plain, ...more } as ReviewedMove;
}

function gameOf(moves: ReviewedMove[], tilesLeft = 0) {
  const players = [{ name: "Ada" }, { name: "Grace" }] as Summary["players"];
  const digest = digestOf({ version: 1, updated: 5, tilesLeft, players }, { done: true, total: moves.length, moves, players: [] });
  assert.ok(digest.seats[0]);
  return { digest, mine: digest.seats[0] };
}

test("a missed puzzle comes back three times, and an early right answer does not count", () => {
  assert.equal(dueAt(afterAnswer(undefined, true, 0)), Infinity);
  let result = afterAnswer(undefined, false, 0);
  const waits = [];
  while (result.owed > 0) {
    assert.deepEqual(afterAnswer(result, true, dueAt(result) - 1), result);
    waits.push(dueAt(result) - result.at);
    result = afterAnswer(result, true, dueAt(result));
  }
  assert.deepEqual(waits, [600, DAY, 4 * DAY]);
  assert.equal(dueAt(afterAnswer(result, false, 9 * DAY)), 9 * DAY + 600);
});

test("a queue has the missed ones that are due, then the new ones", () => {
  const results = readResults({ solved: { at: 0, owed: 0 }, due: { at: 0, owed: 3 }, early: { at: 900, owed: 3 }, damaged: { at: "now" } });
  assert.deepEqual(waiting(["new", "solved", "early", "due", "damaged"], (id) => results[id], 1000), ["due", "new", "damaged"]);
  const merged = mergeResults(results, { due: { at: 700, owed: 2 }, early: { at: 1, owed: 0 } });
  assert.deepEqual([merged.due?.owed, merged.early?.owed, merged.solved?.owed], [2, 3, 0]);
  const allDone = Object.fromEntries(puzzles.map(({ id }, index) => [id, { at: index === 7 ? 1 : 2, owed: 0 }]));
  assert.equal(nextShipped(puzzles, allDone, 3), puzzles[7]);
});

test("the shipped puzzles have distinct ids and known themes, and each has its day", () => {
  assert.equal(new Set(puzzles.map(({ id }) => id)).size, puzzles.length);
  const queues = THEMES.flatMap((theme) => DIFFICULTIES.map((difficulty) => inQueue(puzzles, { theme, difficulty })));
  assert.equal(queues.flat().length, puzzles.length);
  const days = puzzles.map((_, day) => dailyPuzzle(puzzles, new Date(2027, 0, 1 + day)));
  assert.equal(new Set(days).size, puzzles.length);
  assert.equal(dailyPuzzle(puzzles, new Date(2027, 0, 1, 23, 59)), days[0]);
});

test("a night's break is not thinking time", () => {
  const game = gameOf([judged(1, 0, { ms: 4000 }), judged(3, 0, { ms: 1000 * DAY })], 60);
  assert.equal(byStage([game])[0]?.seconds, 4);
});

test("a review is summed by stage and by kind, with luck apart", () => {
  const reason = { topic: "closing" } as Reason;
  const game = gameOf([judged(1, 1, { ms: 3000 }), judged(2, 3), judged(3, 6, { reason }), judged(5, 2, { reason }), judged(7, 5, { close: true }), judged(9, 4, { best: "draw own" })]);
  assert.deepEqual(byStage([game]), [
    { stage: "opening", mine: 3.5, rivals: 3, seconds: 3 },
    { stage: "middle", mine: 2, rivals: undefined, seconds: undefined },
    { stage: "end", mine: 4.5, rivals: undefined, seconds: undefined },
  ]);
  assert.deepEqual(byTopic([game, gameOf([judged(1, 0)])]), [{ topic: "other", count: 2, loss: 4.5 }, { topic: "closing", count: 2, loss: 4 }]);
  assert.deepEqual([lossOf([game]), game.mine.luck, game.mine.mistakes, game.mine.puzzles.map(({ number }) => number)], [3.6, 5, 3, [3]]);
  assert.deepEqual(gameOf([judged(1, 1), judged(3, 1)], 60).mine.stages.map(({ moves }) => moves), [2, 0, 0]);
  assert.deepEqual(trendOf([4, 2, 0, 6].map((loss) => gameOf([judged(1, loss)]))), [4, 3, 1, 3]);
});

test("a digest with any part damaged is not believed", () => {
  const { digest } = gameOf([judged(1, 6)]);
  assert.ok(isDigest(JSON.parse(JSON.stringify(digest))));
  const parts: number[] = [];
  JSON.stringify(digest, (_, value: unknown) => parts.push(parts.length) && value);
  for (const part of parts) {
    let count = 0;
    const damaged = JSON.stringify(digest, (_, value: unknown) => (count++ === part ? null : value));
    assert.ok(!isDigest(JSON.parse(damaged)), damaged);
  }
});
