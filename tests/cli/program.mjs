// Runs the program in a folder of its own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const program = resolve(process.env.BASTIDE ?? fileURLToPath(new URL("../../build/bastide", import.meta.url)));
export const cwd = mkdtempSync(join(tmpdir(), "bastide-cli-"));
after(() => rmSync(cwd, { recursive: true }));

const settings = { cwd, encoding: "utf8", maxBuffer: 1 << 26, timeout: 120_000 };

export const run = (words, input = "") => spawnSync(program, words, { ...settings, input });

/** Runs a shell command, in which $0 is the program. */
export const shell = (command) => spawnSync("sh", ["-c", command, program], settings);

/** The output of a run that must succeed. */
export function output(words, input) {
  const { status, stdout, stderr } = run(words, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

export function save(name, content) {
  writeFileSync(join(cwd, name), content);
  return name;
}

/** The engine's replies to its input, each with its closing line and no last newline. */
export const replies = (input) => output(["engine"], input).match(/[^]*?^(ok|error .*)$\n/gm).map((reply) => reply.trimEnd());

export const engine = (...lines) => replies(`${lines.join("\n")}\n`);
