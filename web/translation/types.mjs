// Writes messages/ids.d.ts from the English, so that tsc checks each id and its values.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH, MESSAGES, placeholdersOf, readCatalogue } from "./catalogue.mjs";

function typeOf({ isNumber, choices }) {
  if (isNumber) return "number";
  return choices.size > 0 ? "string | boolean" : "string | number";
}

function member([id, text]) {
  const values = [...placeholdersOf(text)].map(([name, use]) => `${JSON.stringify(name)}: ${typeOf(use)}`);
  return `  ${JSON.stringify(id)}: (values: ${values.length > 0 ? `{ ${values.join("; ")} }` : "unknown"}) => string;`;
}

const lines = ["// Written by translation/types.mjs.", "export interface Messages {", ...[...readCatalogue(ENGLISH)].map(member), "}", ""];
const [path, text] = [join(MESSAGES, "ids.d.ts"), lines.join("\n")];
// Another check may be reading it.
if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
