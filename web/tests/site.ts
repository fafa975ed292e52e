// The build with no server, on a plain file host that keeps it under a path.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import type { HostReply, HostRequest } from "../src/net/host";

export const BUILD = resolve(process.env.BASTIDE_BUILD ?? "../build");
const PLACE = "/some/where/";

/** A plain host need not know the type of WebAssembly. */
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function siteFiles(folder = join(BUILD, "site")): Map<string, Buffer | string> {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

let probe: string | undefined;

/** Bundled in a process of its own, since bundle.mjs finds the source from its own place. */
function probeScript(): string {
  const bundle = 'const { bundleWithWorker } = await import("./bundle.mjs"); console.log((await bundleWithWorker("tests/probe.ts", [])).script)';
  return (probe ??= execFileSync(process.execPath, ["--input-type=module", "--eval", bundle], { encoding: "utf8" }));
}

export class Site {
  url = "";
  files = siteFiles();
  /** The device whose games `request` reaches. */
  device: BrowserContext | undefined;
  private readonly probes = new Map<BrowserContext, Promise<Page>>();
  private readonly http = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const name = path === PLACE ? "index.html" : path.replace(PLACE, "");
    const content = name === "/probe.html" ? this.probePage() : this.files.get(name);
    response.writeHead(content ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(content);
  });

  /** Starts it, on the port that it had before if any. */
  async start(): Promise<this> {
    await once(this.http.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}${PLACE}`;
    return this;
  }

  async stop(): Promise<void> {
    this.http.closeAllConnections();
    if (this.http.listening) await new Promise((done) => this.http.close(done));
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  dispose = (): Promise<void> => this.stop();

  /** Where the site has what a server has at this path. */
  addressOf(path: string): string {
    return path.startsWith("/") ? `${this.url}#${path}` : path;
  }

  async send(request: HostRequest): Promise<HostReply> {
    const { device } = this;
    assert.ok(device, "Games are in a device, so open a page first.");
    if (!this.probes.has(device)) this.probes.set(device, this.openProbe(device));
    const page = await this.probes.get(device);
    assert.ok(page);
    return page.evaluate<HostReply>(`send(${JSON.stringify(request)})`);
  }

  /** A JSON request that must succeed. */
  async request<T>(method: "GET" | "POST", path: string, body?: unknown, token?: string | null): Promise<T> {
    const { status, text } = await this.send({ path, token: token ?? undefined, body: method === "POST" ? JSON.stringify(body ?? {}) : undefined });
    assert.ok(status < 300, `${method} ${path}: ${status} ${text}`);
    return JSON.parse(text) as T;
  }

  async text(path: string): Promise<string> {
    return (await this.send({ path })).text;
  }

  private async openProbe(device: BrowserContext): Promise<Page> {
    const page = await device.newPage();
    await page.goto(new URL("/probe.html", this.url).href);
    return page;
  }

  private probePage(): string {
    const module = [...this.files.keys()].find((name) => name.endsWith(".wasm")) ?? "";
    return `<!doctype html><meta charset="utf-8"><link id="module" href="${PLACE}${module}"><script>${probeScript()}</script>`;
  }
}
