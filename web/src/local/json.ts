// The functions of src/json/json.h. To the C, a value is a number that stands for one kept here.
import type { Memory } from "./memory";
import { JsonFault, parseJson, sameJson, type Json } from "./parseJson";

const CAUSE_BYTES = 160;
const encoder = new TextEncoder();

function kindOf(value: Json | undefined): number {
  // In the order of JsonKind.
  const tests = [value === undefined, value === null, value === false, value === true, typeof value === "bigint", typeof value === "number", typeof value === "string", Array.isArray(value), true];
  return tests.indexOf(true);
}

/** Fills a JsonFault. */
function writeFault(memory: Memory, address: number, text: string, { message, offset }: JsonFault): void {
  const before = text.slice(0, offset);
  const lines = before.split("\n");
  const numbers = [lines.length, [...(lines.at(-1) ?? "")].length, encoder.encode(before).length, Number(offset >= text.length)];
  numbers.forEach((number, index) => memory.numbers(address).setInt32(4 * index, number, true));
  const cause = memory.bytes(address + 4 * numbers.length, CAUSE_BYTES).fill(0);
  encoder.encodeInto(message, cause.subarray(0, -1));
}

/** `releaseAll` frees everything at once after an order, so the C's own releases have nothing to do. */
export function jsonFunctions(memory: () => Memory) {
  const values: (Json | undefined)[] = [undefined];
  const strings = new Map<string, number>();
  const nextKeys = new Map<Json, Map<string | undefined, string>>();

  const handle = (value: Json | undefined) => (value === undefined ? 0 : values.push(value) - 1);
  const addressOf = (text: string | undefined) => {
    if (text === undefined) return 0;
    if (!strings.has(text)) strings.set(text, memory().add(encoder.encode(text)));
    return strings.get(text);
  };
  const as = <T extends Json>(value: number, is: (held: Json | undefined) => held is T) => {
    const held = values[value];
    return is(held) ? held : undefined;
  };
  const array = (value: number) => as(value, Array.isArray) as Json[] | undefined;
  const object = (value: number) => as(value, (held) => held instanceof Map);

  const imports = {
    json_parse(bytes: number, length: number, allowsNul: number, fault: number): number {
      const text = memory().text(bytes, length);
      try {
        return handle(parseJson(text, Boolean(allowsNul)));
      } catch (error) {
        if (!(error instanceof JsonFault)) throw error;
        writeFault(memory(), fault, text, error);
        return 0;
      }
    },
    json_release: () => undefined,
    json_kind: (value: number) => kindOf(values[value]),
    json_same: (a: number, b: number) => sameJson(values[a], values[b]),
    json_text: (value: number) => addressOf(as(value, (held) => typeof held === "string")),
    json_whole: (value: number) => as(value, (held) => typeof held === "bigint") ?? 0n,
    json_number: (value: number) => Number(as(value, (held) => typeof held === "bigint" || typeof held === "number") ?? 0),
    json_count: (value: number) => array(value)?.length ?? 0,
    json_item: (value: number, index: number) => handle(array(value)?.[index]),
    json_field: (value: number, key: number) => handle(object(value)?.get(memory().text(key))),
    json_key_after(value: number, key: number) {
      const fields = object(value);
      if (!fields) return 0;
      if (!nextKeys.has(fields)) nextKeys.set(fields, new Map([...fields.keys()].map((each, index, all) => [all[index - 1], each])));
      return addressOf(nextKeys.get(fields)?.get(key ? memory().text(key) : undefined));
    },
  };
  const releaseAll = () => {
    for (const address of strings.values()) memory().exports.free(address);
    strings.clear();
    nextKeys.clear();
    values.length = 1;
  };
  return { imports, releaseAll };
}
