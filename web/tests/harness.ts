// Browser tests: the system's Chromium, and a real server on a free port with data of its own or else the site that needs none.
import assert from "node:assert/strict";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from "playwright-core";
import type { CreatedGame, NewGame } from "../src/net/types";
import "./catalogue";
import { Site } from "./site";

export const program = resolve(process.env.BASTIDE ?? "../build/bastide");

/** test.mjs compiles a file once for each host that it is for. */
declare const TEST_HOST: string | undefined;
export const hasServer = typeof TEST_HOST === "undefined" || TEST_HOST === "server";

/** What a test may ask of either host. */
export type Server = Pick<Program, "url" | "stop" | "restart" | "dispose" | "request" | "text"> & { start: () => Promise<unknown> };

/** Generous, so that a busy machine makes tests slow rather than red. */
const STEP_PATIENCE_MS = 60_000;

export class Program {
  url = "";
  /** Further options, for the next start. */
  options: string[] = [];
  private readonly data = mkdtempSync(join(tmpdir(), "bastide-test-"));
  private child: ChildProcess | undefined;

  /** Starts it, on the port that it had before if any. */
  async start(): Promise<this> {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(program, ["serve", "--port", port, "--data", this.data, ...this.options]);
    this.child = child;
    this.url = await new Promise((found, failed) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output = (output + chunk.toString()).slice(-4000);
        const address = /(http:\/\/[\w.]+:\d+)\D/.exec(output)?.[1];
        if (address) found(address);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", failed);
      child.on("exit", () => failed(new Error(`The server stopped: ${output}`)));
    });
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, "exit");
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }

  /** A JSON request that must succeed. */
  async request<T>(method: "GET" | "POST", path: string, body?: unknown, token?: string | null): Promise<T> {
    const headers = { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${response.status} ${text}`);
    return JSON.parse(text) as T;
  }

  async text(path: string): Promise<string> {
    return (await fetch(this.url + path)).text();
  }
}

/** The program that an environment variable names, or else the first of these on PATH. */
export function findOnPath(variable: string, names: string[]): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  assert.ok(found, `${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return found;
}

/** The headless shell has no windows to build, which makes a new device several times cheaper. */
export function findChromium(isWhole = false): string {
  return findOnPath("CHROMIUM", [...(isWhole ? [] : ["chromium-headless-shell"]), "chromium", "chromium-browser", "google-chrome"]);
}

export const CHROMIUM_FLAGS = ["--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

export function launchBrowser(isWhole = false): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(isWhole), args: CHROMIUM_FLAGS });
}

export interface Device extends BrowserContextOptions {
  /** 390x844 with touch, in place of 1440x900. */
  phone?: boolean;
  /** Leaves the built-in tiles' pictures out, which are most of the home page's cost. */
  pictures?: false;
  /** Presses keep their true times, so the table drops one that follows another at once. */
  hurried?: boolean;
}

/** Runs in the page. A test presses faster than a person and means every press, so each is dated a second later. */
function pauseBetweenPresses(): void {
  let paused = 0;
  const date = (event: MouseEvent) => {
    paused += 1000;
    Object.defineProperties(event, { timeStamp: { value: event.timeStamp + paused }, detail: { value: Math.min(event.detail, 1) } });
  };
  addEventListener("click", date, { capture: true });
}

/** A browser profile of its own. Motion is reduced unless asked for, so that tests do not wait on it. */
export async function newDevice(browser: Browser, server: Server, { phone, pictures, hurried, ...options }: Device = {}): Promise<BrowserContext> {
  const screen = phone
    ? { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }
    : { viewport: { width: 1440, height: 900 } };
  const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", serviceWorkers: hasServer ? "allow" : "block", ...screen, ...options });
  context.setDefaultTimeout(STEP_PATIENCE_MS);
  if (!hurried) await context.addInitScript(pauseBetweenPresses);
  if (server instanceof Site) useSite(context, server);
  else if (pictures === false) await context.route("**/api/sets/**/*.svg", (route) => route.abort());
  return context;
}

/** Tests give a server's paths, which on the site come after a `#`. Going to one loads the page afresh, as it does there. */
function useSite(context: BrowserContext, site: Site): void {
  site.device = context;
  context.on("page", (page) => {
    const goto = page.goto.bind(page);
    page.goto = async (path, options) => {
      if (path.startsWith("/")) site.device = context;
      if (path.startsWith("/") && page.url().startsWith(site.url)) await goto("about:blank");
      return goto(site.addressOf(path), options);
    };
  });
}

export interface Fixture {
  server: Server;
  /** Opens a page on a new device. `page.context().newPage()` opens another tab on the same one. */
  open: (path: string, device?: Device) => Promise<Page>;
  /** The same in a Chromium process of its own, which may be the whole browser rather than its headless shell. */
  openApart: (path: string, device?: Device, isWhole?: boolean) => Promise<Page>;
}

let sharedBrowser: Promise<Browser> | undefined;
let closesBrowser = false;

function collectFaults(context: BrowserContext, faults: string[]): void {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
}

/** A test that also fails on any uncaught error or Content-Security-Policy violation in its pages. */
export function browserTest(name: string, body: (fixture: Fixture) => Promise<void>): void {
  if (!closesBrowser) after(async () => (await sharedBrowser)?.close());
  closesBrowser = true;
  test(hasServer ? name : `${name}, with no server`, { timeout: 180_000 }, async ({ signal }) => {
    const browser = await (sharedBrowser ??= launchBrowser());
    const server = hasServer ? new Program() : new Site();
    const faults: string[] = [];
    const apart: Browser[] = [];
    const open = async (path: string, device?: Device, within = browser) => {
      const context = await newDevice(within, server, device);
      collectFaults(context, faults);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    };
    const openApart = async (path: string, device?: Device, isWhole?: boolean) => {
      apart.push(await launchBrowser(isWhole));
      return open(path, device, apart.at(-1));
    };
    try {
      // A test that has timed out must still stop its server, or the run would never end.
      await Promise.race([body({ server: await server.start(), open, openApart }), once(signal, "abort")]);
    } finally {
      await Promise.all([...browser.contexts(), ...apart].map((each) => each.close()));
      await server.dispose();
      assert.deepEqual(faults, []);
    }
  });
}

/** Creates a game and opens it with all of its `human` seats on this page's device. */
export async function startGame(page: Page, server: Server, game: NewGame): Promise<CreatedGame> {
  if (server instanceof Site) server.device = page.context();
  const created = await server.request<CreatedGame>("POST", "/api/games", game);
  const seats = created.tokens.flatMap((token) => (token ? [`token=${token}`] : []));
  await page.goto(`/game/${created.id}#${seats.join("&")}`);
  return created;
}

/** Fails on anything that axe-core rates serious or critical. */
export async function checkAccessibility(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ""}`));
  assert.deepEqual(serious, []);
}
