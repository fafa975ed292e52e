// What the two builds of the client share.
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const web = dirname(fileURLToPath(import.meta.url));

async function notice(name) {
  const folder = join(web, "node_modules", name);
  const file = (await readdir(folder)).find((each) => each.startsWith("LICENSE"));
  return `/*! ${name}\n\n${await readFile(join(folder, file), "utf8")}*/`;
}

/** Options for esbuild. The licences of the bundled `packages` ask that their notices travel with them. */
export async function bundling(entry, packages) {
  return {
    absWorkingDir: web,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    mainFields: ["browser", "module", "main"],
    loader: { ".svg": "dataurl" },
    footer: { js: (await Promise.all(packages.map(notice))).join("\n") },
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    logLevel: "warning",
  };
}

/** For the build with no server: a script and its styles, as text. `constants` are what the source declares and leaves to the build. */
export async function bundleLocal(entry, packages, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles } = await build({ ...(await bundling(entry, packages)), conditions: ["local"], define, outdir: "unused", write: false });
  const [script, styles] = [".js", ".css"].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text);
  return { script, styles };
}

/** The same for a script that starts workers, and so carries their source. */
export async function bundleWithWorker(entry, packages) {
  const worker = await bundleLocal("src/local/worker.ts", ["@noble/hashes", "jsonc-parser"]);
  return bundleLocal(entry, packages, { WORKER_SOURCE: worker.script });
}
