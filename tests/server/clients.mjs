// Several clients of one server, told apart by the address that a proxy would name.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Game, Server, accepted, ownServer, root } from "./harness.mjs";

export const finishedRecord = readFileSync(join(root, "tests/fixtures/format-1/finished.bst"), "utf8");
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

/** It has a server's ways of asking. */
class Client {
  constructor(server, address) {
    Object.assign(this, { server, address });
  }

  open = (path, options = {}) => this.server.open(path, { ...options, headers: { ...options.headers, "x-forwarded-for": this.address } });
  call = Server.prototype.call;
  create = (body) => this.call("/api/games", { body });
  game = Server.prototype.game;

  async imported(body) {
    return new Game(this, accepted(await this.call("/api/imports", { body }), 201));
  }

  request = (path) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: ${this.address}\r\n\r\n`;

  /** A bare connection that has sent some bytes, and reads nothing unless it is told to. */
  async dial(bytes) {
    const socket = connect(this.server.port, "127.0.0.1").on("error", () => {});
    socket.pause();
    await once(socket, "connect");
    await new Promise((sent) => socket.write(bytes, sent));
    return socket;
  }
}

export async function twoClients(context, options = {}) {
  const server = await ownServer(context, { ...options, args: ["--public-url", "https://games.example.org"] });
  return { server, greedy: new Client(server, "192.0.2.1"), other: new Client(server, "192.0.2.2") };
}

/** A record with own sets of 110 kB each. */
export function longRecord(sets) {
  const names = Array.from({ length: sets }, (_, i) => `long${i}`);
  const text = names.map((name) => `set ${name}\ntile ${name}-1 1 | like D\n${"uses abbot\n".repeat(10_000)}`);
  return `bastide 1\n${text.join("")}sets base ${names.join(" ")}\n`;
}

/** Milliseconds of processor time that the server has had on its event loop, and on its other threads. */
export function processorTime({ child: { pid } }) {
  // Not from `stat`, whose steps of 10 ms can round a short job down to nothing.
  const ms = (thread) => Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[0]) / 1e6;
  const others = readdirSync(`/proc/${pid}/task`).filter((thread) => Number(thread) !== pid);
  return { loop: ms(pid), workers: others.reduce((sum, thread) => sum + ms(thread), 0) };
}

export const megabytes = ({ child }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024;

/** How many lines of the log match. It drops lines in a flood, so this is for a few dozen. */
export const answered = (server, pattern) => server.log.split("\n").filter((line) => pattern.test(line)).length;
