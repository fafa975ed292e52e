// JSON as the C reads it. JSON.parse would not do: it reorders keys that are numbers, takes a key
// twice, and does not say in every browser where a fault is.
import { printParseErrorCode, visit } from "jsonc-parser";

/** An integer is a bigint, and any other number a number. */
export type Json = null | boolean | bigint | number | string | Json[] | Map<string, Json>;

export class JsonFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

function literal(value: Json, source: string, offset: number): Json {
  if (typeof value !== "number") return value;
  if (/[.eE]/.test(source) && Number.isFinite(value)) return value;
  if (/^-?\d{1,19}$/.test(source) && BigInt.asIntN(64, BigInt(source)) === BigInt(source)) return BigInt(source);
  throw new JsonFault("the number is too big", offset);
}

/** Throws a JsonFault. */
export function parseJson(text: string, allowsNul: boolean): Json {
  const top: Json[] = [];
  const open: (Json[] | Map<string, Json>)[] = [top];
  let key = "";
  const add = (value: Json) => {
    const parent = open.at(-1);
    if (parent instanceof Map) parent.set(key, value);
    else parent?.push(value);
  };
  const begin = (container: Json[] | Map<string, Json>) => {
    add(container);
    open.push(container);
  };
  const options = { disallowComments: true };
  visit(text, {
    onObjectBegin: () => begin(new Map()),
    onArrayBegin: () => begin([]),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty: (name, offset) => {
      const parent = open.at(-1);
      if (name.includes("\0")) throw new JsonFault("a key holds \\u0000", offset);
      if (parent instanceof Map && parent.has(name)) throw new JsonFault(`duplicate key "${name.slice(0, 40)}"`, offset);
      key = name;
    },
    onLiteralValue: (value: Json, offset, length) => {
      if (typeof value === "string" && !allowsNul && value.includes("\0")) throw new JsonFault("a string holds \\u0000", offset);
      add(literal(value, text.slice(offset, offset + length), offset));
    },
    onError: (code, offset, length) => {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
      throw new JsonFault(cause, offset + length);
    },
  }, options);
  return top[0] ?? null;
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  if (a instanceof Map && b instanceof Map) return a.size === b.size && [...a].every(([key, value]) => sameJson(value, b.get(key)));
  return a !== undefined && a === b;
}
