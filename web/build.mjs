// `node build.mjs OUTDIR` writes the files that the server embeds.
import { copyFile, mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { bundling, web } from "./bundle.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUTDIR");
  process.exit(2);
}
const out = resolve(process.argv[2]);

await mkdir(out, { recursive: true });
await build({ ...(await bundling("src/main.tsx", ["preact", "uqr"])), outfile: join(out, "app.js") });
for (const name of ["index.html", "icon.svg"]) await copyFile(join(web, "src", name), join(out, name));
