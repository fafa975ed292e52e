// `node build.mjs OUTDIR` writes the files that the server embeds.
import { copyFile, mkdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { bundling, web } from "./bundle.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUTDIR");
  process.exit(2);
}
const out = resolve(process.argv[2]);

await mkdir(out, { recursive: true });
await build({ ...(await bundling("src/main.tsx", ["preact", "uqr"])), outfile: join(out, "app.js") });
await build({ ...(await bundling("src/notify/worker.ts", [])), outfile: join(out, "notify.js") });
for (const path of ["index.html", "icon.svg", "app/manifest.webmanifest", "app/icon-192.png", "app/icon-512.png"]) {
  await copyFile(join(web, "src", path), join(out, basename(path)));
}
