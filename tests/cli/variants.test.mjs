// A record, a tile file and the engine's input, as people really save them, mean the same as clean.
import assert from "node:assert/strict";
import { test } from "node:test";
import { output, replies } from "./program.mjs";

const tiles = `set mine
bonus garden=2
tile cap 2 | city N treasure=gem | field E S W > N # Façade
tile cap-2.garden 1 | like cap | garden
`;
const record = `bastide 1
players Zoë Müller, José
${tiles}sets base labyrinth abbot mine
rules tiny-city=2
1: treasure-gem 0,-1 180 meeple@S
1: take gem lab-3 = 2 0
2: cap-2.garden 0,1 180 abbot@C = 2 0
1: U -1,0 90 = 2 0
1: lab-3 -2,0 90 meeple@E = 2 0
final 12 11
`;

const utf16 = (text) => Buffer.from(text, "utf16le");
const windows1252 = (text) => Buffer.from(text.replaceAll("–", "\x96"), "latin1");
const exceptNames = (change) => (text) => text.replace(/^(?!players).*$/gm, change).replace(/^players/m, change);

const variants = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "UTF-16, big-endian": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16 with no mark": utf16,
  "Windows-1252": (text) => windows1252(text.replace(/(?<=[ ,])-/g, "–")),
  "an end-of-file mark": (text) => `${text}\x1a`,
  "upper case": exceptNames((line) => line.toUpperCase()),
  "lower case": exceptNames((line) => line.toLowerCase()),
  tabs: (text) => text.replaceAll(" ", "\t"),
  "doubled spaces": (text) => text.replaceAll(" ", "  "),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "narrow no-break spaces": (text) => text.replaceAll(" ", "\u202f"),
  "indents and trailing spaces": (text) => text.replace(/^.+$/gm, "  $& "),
  "a space after the comma": (text) => text.replaceAll(",", ", "),
  "spaces around signs": (text) => text.replace(/[=@:,]/g, " $& "),
  "no spaces around signs": (text) => text.replace(/ ?([=|>:,]) ?/g, "$1"),
  "a typographic minus": (text) => text.replace(/(?<=[ ,])-/g, "−"),
  "no-break hyphens": (text) => text.replaceAll("-", "\u2011"),
  "blank lines": (text) => text.replaceAll("\n", "\n\n \n"),
  "no last newline": (text) => text.trimEnd(),
  "no seats": (text) => text.replace(/^\d: /gm, ""),
  "no scores": (text) => text.replace(/ = .*|^final.*/gm, ""),
  "a title": (text) => text.replace(/^bastide/, "Club night, round 2 {final}\nBastide 2026\n\nbastide"),
};

// A set's own names keep the case that they are typed in.
const caseless = (text) => text.replace(/^(?!players).*$/gm, (line) => line.toLowerCase());
const readers = {
  "a record": [record, (input) => caseless(output(["import", "-"], input))],
  "a tile file": [tiles, (input) => caseless(output(["tiles", "-"], input))],
  "the engine's input": [`${record}record\n`, (input) => caseless(replies(input).findLast((reply) => reply !== "ok"))],
};

for (const [what, [clean, read]] of Object.entries(readers)) {
  test(`${what} means the same however it was saved`, () => {
    const expected = read(clean);
    assert.match(expected, clean === tiles ? /cap-2\.garden/ : /^players Zoë Müller, José$[^]*lab-3 -2,0 90 meeple@e = 2 0/m);
    for (const [name, change] of Object.entries(variants)) assert.equal(read(change(clean)), expected, name);
  });
}
