// `node build.mjs OUTDIR` writes the four files that the server embeds.
import { copyFile, mkdir, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUTDIR");
  process.exit(2);
}
const web = dirname(fileURLToPath(import.meta.url));
const out = resolve(process.argv[2]);

// The licences of the bundled packages ask that their notices travel with them.
async function notice(name) {
  return `/*! ${name}\n\n${await readFile(join(web, "node_modules", name, "LICENSE"), "utf8")}*/`;
}
const notices = await Promise.all(["preact", "uqr"].map(notice));

await mkdir(out, { recursive: true });
await build({
  absWorkingDir: web,
  entryPoints: ["src/main.tsx"],
  outfile: join(out, "app.js"),
  bundle: true,
  minify: true,
  footer: { js: notices.join("\n") },
  charset: "utf8",
  target: ["chrome111", "firefox121", "safari16.4"],
  logLevel: "warning",
});
for (const name of ["index.html", "icon.svg"]) await copyFile(join(web, "src", name), join(out, name));
