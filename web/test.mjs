// `npm test -- [WORD...]` compiles and runs the tests whose file names hold one of the words, or all.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const wanted = process.argv.slice(2);
const names = readdirSync("tests").filter(
  (name) => name.endsWith(".test.ts") && (wanted.length === 0 || wanted.some((word) => name.includes(word))),
);
if (names.length === 0) {
  console.error("No test file matches.");
  process.exit(2);
}

// Beside node_modules, so that the compiled tests find their packages.
const out = mkdtempSync(".tests-");
try {
  await build({
    entryPoints: names.map((name) => join("tests", name)),
    outdir: out,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    sourcemap: "inline",
    loader: { ".css": "empty" },
  });
  const files = names.map((name) => join(out, name.replace(/\.ts$/, ".js")));
  const flags = ["--enable-source-maps", "--test", "--test-concurrency=1", "--test-reporter=spec"];
  process.exitCode = spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(out, { recursive: true });
}
