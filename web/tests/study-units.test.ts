// The review's and the tile editor's logic, which needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseMove } from "../src/board/moves";
import { save } from "../src/net/storage";
import type { CreatedGame, View } from "../src/net/types";
import { pause } from "../src/net/waiting";
import { BLANK, sketchOf, textOf, withGround, withJoinToggled, type Ground, type Side } from "../src/screens/editor/sketch";
import { explainOrder } from "../src/screens/review/Candidates";
import { after, cursorNamed, nameOf } from "../src/screens/review/cursor";
import { describeMove } from "../src/screens/review/describe";
import { titleOf } from "../src/screens/review/stops";
import { ghostsOf } from "../src/screens/review/study";
import { childrenOf, stillValid, without, withPath } from "../src/screens/review/tree";
import { lastChoice } from "../src/screens/setup/choice";
import { t } from "../src/words";
import { Program } from "./harness";

const logOf = (...moves: string[]) => moves.map((move, index) => ({ move, seat: 1, tile: move.includes(",") ? index : null }));

test("an address names any cursor, and nonsense gives the end", () => {
  const cursor = { at: 3, steps: ["U -1,0 90 meeple@E", "draw C/discard C"] };
  assert.deepEqual(cursorNamed(nameOf(cursor), 9), cursor);
  for (const name of ["", "at=10&line=draw_U", "at=-1", "at=1.5", "%"]) assert.deepEqual(cursorNamed(name, 9), { at: 9, steps: [] });
});

test("the game's own moves stay in the game, and others make a tree", () => {
  const game = logOf("draw U", "U 1,0 90", "draw V");
  assert.deepEqual(after({ at: 1, steps: [] }, ["U 1,0 90"], game), { at: 2, steps: [] });
  const fork = after({ at: 1, steps: [] }, ["U -1,0 90"], game);
  const branch = (draw: string) => [after(fork, [draw], game), logOf("draw U", "U -1,0 90", draw)] as const;
  const tree = withPath(withPath([], ...branch("draw V")), ...branch("draw B"));
  assert.deepEqual(childrenOf(tree, fork).map(({ steps }) => steps[1]), ["draw V", "draw B"]);
  assert.deepEqual([without(tree, branch("draw V")[0]).length, without(tree, fork).length], [2, 0]);
  assert.deepEqual([stillValid(tree, game).length, stillValid(tree, logOf("draw E")).length], [3, 0]);
});

test("no two positions of a game with choices of pile, treasures and a dragon share a title", async (context) => {
  const server = await new Program().start();
  context.after(() => server.dispose());
  const { id } = await server.request<CreatedGame>("POST", "/api/games", { seats: ["bot:random", "bot:random"], sets: ["base", "labyrinth", "princess-dragon"] });
  let game: View;
  do game = await pause(100).then(() => server.request<View>("GET", `/api/games/${id}`));
  while (game.phase !== "over");
  const phases = { draw: "draw", place: "place", take: "take", choose: "decide", discard: undefined, other: undefined } as const;
  const titles = game.log.flatMap(({ move, seat }, at) => {
    const phase = phases[parseMove(move).type];
    return phase ? titleOf({ ...game, phase, seat, log: game.log.slice(0, at) }) : [];
  });
  assert.deepEqual(titles.filter((title, index) => titles.indexOf(title) !== index), []);
  assert.ok(titles.length > 2 * (game.tiles.length - 10));
});

test("moves on one cell share a ghost that names them all, and the picked one is in front", () => {
  const rows = [{ move: "U 1,0 90", label: "Best" }, { move: "U -1,0 90", label: "2" }, { move: "U 1,0 90 meeple@E", label: "Played" }];
  const shown = (picked?: string) => ghostsOf(rows, { seat: 1, picked, played: { move: "U 1,0 90 meeple@E", isFine: false } }).map(({ label, tone }) => `${label} ${tone}`);
  assert.deepEqual(shown(), ["Best (Played) good", "2 plain"]);
  assert.deepEqual(shown("U 1,0 90 meeple@E"), ["Played (Best) bad", "2 plain"]);
});

test("a best move with a lower winning chance than the next is explained", () => {
  const explain = (win: number, margin: number) => explainOrder([{ win: 0.5, margin: 3 }, { win, margin }]);
  assert.deepEqual([explain(0.504, 1), explain(0.52, 1), explain(0.52, 4)], [undefined, t("review.order.lead"), t("review.order.depth")]);
});

test("edges join as on most tiles, and a tile's line is read back whole", () => {
  const paint = (ground: Ground, sides: string, sketch = BLANK) => [...sides].reduce((each, side) => withGround(each, side as Side, ground), sketch);
  assert.deepEqual([paint("road", "NS"), paint("road", "NSE"), paint("field", "N", paint("road", "NSE"))].map(textOf), ["road N S", "road N | road E | road S", "road E S"]);
  assert.equal(textOf(withJoinToggled(paint("city", "WNE"), "W", "N")), "city N E | city W");
  const line = "city N spur pennant | field E SSE > N | field SSW W > N | garden art:corner-ne";
  assert.equal(textOf(sketchOf(line)), line);
  assert.equal(textOf(paint("road", "S", sketchOf(line))), "city N pennant | road S | garden");
});

test("the one tile file that the first release remembered is still there", () => {
  const upload = { name: "mine.tiles", text: "set mine", sets: ["mine"] };
  save("choice.free", { upload });
  assert.deepEqual(lastChoice("free").uploads, [upload]);
});

test("a tile that fits nowhere is worded, not shown as its move", () => {
  assert.equal(describeMove("discard C", []), "Discard the tile");
});
