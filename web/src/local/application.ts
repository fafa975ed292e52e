// Runs the application, compiled to WebAssembly, and supplies what src/wasm/imports.txt lists.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { jsonFunctions } from "./json";
import { Memory, type Exports } from "./memory";
import type { Order, Outcome } from "./orders";

interface TableExports extends Exports {
  _initialize: () => void;
  wasm_carry_out: (order: number, orderLength: number, body: number, bodyLength: number) => void;
}

export type Application = (order: Order) => Outcome;

const encoder = new TextEncoder();
const WASI_BAD_FILE = 8;

function systemFunctions(memory: () => Memory) {
  const noFile = () => WASI_BAD_FILE;
  return {
    // The application asks only for the monotonic clock.
    clock_time_get(_clock: number, _precision: bigint, result: number): number {
      memory().numbers(result).setBigInt64(0, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    // The C library refers to these, and nothing calls them.
    fd_close: noFile,
    fd_seek: noFile,
    fd_write: noFile,
  };
}

function secretFunctions(memory: () => Memory) {
  return {
    host_random: (bytes: number, length: number) => void crypto.getRandomValues(memory().bytes(bytes, length)),
    // The browser's own hash answers later, and the C cannot wait.
    host_sha256(bytes: number, length: number, digest: number): void {
      const text = encoder.encode(`${bytesToHex(sha256(memory().bytes(bytes, length)))}\0`);
      memory().bytes(digest).set(text);
    },
  };
}

/** After an order has thrown, the application must not be used again. */
export async function startApplication(module: WebAssembly.Module): Promise<Application> {
  const json = jsonFunctions(() => memory);
  const delivered: Outcome[] = [];
  const deliver = (outcome: number, outcomeLength: number, body: number, bodyLength: number) => {
    const fields = JSON.parse(memory.text(outcome, outcomeLength)) as Omit<Outcome, "body">;
    delivered.push({ ...fields, body: memory.bytes(body, bodyLength).slice() });
  };
  const instance = await WebAssembly.instantiate(module, {
    env: { ...json.imports, ...secretFunctions(() => memory), wasm_deliver: deliver },
    wasi_snapshot_preview1: systemFunctions(() => memory),
  });
  const exports = instance.exports as unknown as TableExports;
  const memory: Memory = new Memory(exports);
  exports._initialize();

  return ({ task, body }) => {
    const text = encoder.encode(JSON.stringify(task));
    const [textAt, bodyAt] = [memory.add(text), memory.add(body)];
    exports.wasm_carry_out(textAt, text.length, bodyAt, body.length);
    exports.free(textAt);
    exports.free(bodyAt);
    json.releaseAll();
    const outcome = delivered.pop();
    if (!outcome) throw new RangeError("There is not enough memory.");
    return outcome;
  };
}
