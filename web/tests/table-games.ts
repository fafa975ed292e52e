// Records of games in progress, played by the program's own engine, to set the table up from.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Level } from "../src/net/types";
import { program } from "./harness";

export const EVERY_SET = ["base", "river", "abbot", "inns-cathedrals", "traders-builders", "labyrinth", "winter", "spring", "summer", "autumn"];

export interface Script {
  sets: string[];
  players: number;
  seed: number;
  /** How many turns each seat plays; by default, all. */
  rounds?: number;
  level?: Level;
  /** As in a record, such as `farmers=off`. */
  rules?: string[];
}

function startEngine() {
  const child = spawn(program, ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (command: string) => {
    child.stdin.write(`${command}\n`);
    const lines: string[] = [];
    for (let reply = await replies.next(); reply.value !== "ok"; reply = await replies.next()) {
      const line = String(reply.value);
      assert.ok(!reply.done && !line.startsWith("error"), `${command}: ${line}`);
      lines.push(line);
    }
    return lines;
  };
  return { ask, stop: () => child.stdin.end() };
}

/** A record that ends just before seat 1's turn, or with the game. */
export async function playedRecord({ sets, players, seed, rounds = Infinity, level = "greedy", rules = [] }: Script): Promise<string> {
  const { ask, stop } = startEngine();
  try {
    const options = rules.length > 0 ? [`rules ${rules.join(" ")}`] : [];
    for (const line of ["bastide 1", `players ${players}`, `sets ${sets.join(" ")}`, ...options, `seed ${seed}`]) await ask(line);
    let [begun, isFirstSeat] = [0, false];
    for (let status = await ask("status"); !status.includes("phase over"); status = await ask("status")) {
      if (!status.includes("phase take")) {
        if (status.includes("seat 1") && !isFirstSeat && begun++ === rounds) break;
        isFirstSeat = status.includes("seat 1");
      }
      const [move = ""] = await ask(`go level=${level} nodes=2000`);
      await ask(move);
    }
    return (await ask("record")).join("\n");
  } finally {
    stop();
  }
}

/** A record for Ada and Grace. */
export function record(sets: string, ...lines: string[]): string {
  return ["bastide 1", "players Ada, Grace", `sets ${sets}`, ...lines].join("\n");
}
