// Kills a server of its own in the middle of play, many times over, and checks that no acknowledged move is lost.
// Usage: node tests/server/kills.mjs [KILLS]
import assert from "node:assert/strict";
import { Server, accepted } from "./harness.mjs";

const kills = Number(process.argv[2] ?? 1000);
const server = await new Server().start();
const lines = (view) => view.log.map((entry) => entry.move);
const tables = ["human", "human", "bot:random"].map((rival) => ({ seats: ["human", rival] }));
const everyGame = new Map(); // Each one's last acknowledged log.
let acknowledged = 0;
let cutOff = 0;

async function check(game) {
  const view = await game.view();
  const known = everyGame.get(game) ?? [];
  assert.deepEqual(lines(view).slice(0, known.length), known);
  return view;
}

async function playUntilCut(table, onMove) {
  for (let seat = 1; ; seat = table.game.tokens[1] ? 3 - seat : 1) {
    const { version, moves, phase } = await table.game.view(seat);
    if (phase === "over") return onMove(true);
    if (moves.length) {
      table.sending = true;
      everyGame.set(table.game, lines(accepted(await table.game.send(seat, version, moves[version % moves.length]))));
      table.sending = false;
      acknowledged++;
      onMove(false);
    }
  }
}

function expectCut(error) {
  if (!["ECONNRESET", "ECONNREFUSED", "EPIPE"].includes(error.code)) throw error;
}

try {
  for (let kill = 0; kill < kills; kill++) {
    for (const table of tables) {
      if (!table.game || (await check(table.game)).tilesLeft < 20) table.game = await server.game(table.seats);
      table.sending = false;
    }
    const { child } = server;
    let movesLeft = 1 + (kill % 7);
    const onMove = (isOver) => (isOver || --movesLeft === 0) && setTimeout(() => child.kill("SIGKILL"), kill % 4);
    await Promise.all(tables.map((table) => playUntilCut(table, onMove).catch(expectCut)));
    cutOff += tables.filter((table) => table.sending).length;
    await server.restart("SIGKILL");
  }
  for (const game of everyGame.keys()) await check(game);
  console.log(`${kills} kills: all ${acknowledged} acknowledged moves of ${everyGame.size} games are there; ${cutOff} moves were cut off`);
} finally {
  await server.dispose();
}
