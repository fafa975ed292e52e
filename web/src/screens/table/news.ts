// The log as things to tell: on the screen when they are notable, and all of them to a screen reader.
import { useMemo, useRef } from "preact/hooks";
import { addedEntries } from "../../board/Effects";
import { chosenPieces, type Scene } from "../../board/Landscape";
import { distinct, isAim, parseMove, type Choice } from "../../board/moves";
import { seatName } from "../../net/seatName";
import type { LogEntry, Position, ScoreEvent } from "../../net/types";
import { explainScore, figureOn, list, lookUp, placeOf, t, tileAt } from "../../words";
import { sheepOn } from "../../words/board";

export interface Item {
  key: string;
  seat: number;
  text: string;
  event?: ScoreEvent;
}

/** Null for what the board shows well enough. */
function deed(position: Position, { verb, figure, item = "" }: Choice, { seat, figures = [] }: LogEntry): string | null {
  const name = seatName(position, seat);
  const victims = figures.map((victim) => ({ owner: seatName(position, victim.seat), figure: victim.figure }));
  if (verb === "graze") return item === "wolf" ? t("decisions.drewWolf", { name }) : t("decisions.drewSheep", { name, count: sheepOn(item) });
  if (verb === "dragon") return victims.length > 0 ? t("decisions.deeds.dragon", { name, figures: list(victims.map((victim) => t("decisions.owned", victim))) }) : null;
  const victim = verb === "princess" || verb === "capture" ? victims[0] : undefined;
  return lookUp(`decisions.deeds.${verb}`, { name, figure, captor: seatName(position, Number(item)), ...victim }) ?? null;
}

function tookGoods(position: Position, { goods }: LogEntry, seat: number): string {
  const taken = goods.filter((each) => each.seat === seat).map((each) => t("table.news.goods", each));
  return t("table.news.tookGoods", { name: seatName(position, seat), goods: list(taken) });
}

function spokenItem(position: Position, { seat, text, event }: Item): string {
  return event ? t("table.news.scored", { name: seatName(position, seat), reason: text, points: event.points }) : text;
}

function happening(position: Position, entry: LogEntry): string | null {
  const { move: text, seat } = entry;
  const [move, name] = [parseMove(text), seatName(position, seat)];
  if (move.type === "choose") return deed(position, move, entry);
  if (move.type === "discard") return t("table.news.discarded", { name });
  if (move.type === "take") return t("table.news.took", { name, treasure: move.treasure });
  return text === "resign" || text === "timeout" ? t(`table.news.${text}`, { name }) : null;
}

function marked(position: Position, { seat, standIn, hint }: LogEntry): string | null {
  const name = seatName(position, seat);
  return standIn ? t("marks.botMoved", { name }) : hint ? t("marks.hinted", { name }) : null;
}

/** Whether the extra tile starts after the log's first `count` entries, even before it is drawn. */
function extraTileAfter({ log, turn }: Position, count: number): number | null {
  const next = log[count] ?? turn;
  const isTurnsEnd = log[count - 1] !== undefined && !log[count - 1]?.extra;
  return next?.extra && isTurnsEnd ? next.seat : null;
}

/** The scores, goods, discards, treasures and extra tiles of one entry. */
export function notableItems(position: Position, index: number): Item[] {
  const entry = position.log[index];
  if (!entry) return [];
  const [text, builder] = [happening(position, entry), extraTileAfter(position, index + 1)];
  const scores = entry.events.filter(({ final }) => !final);
  return [
    ...[marked(position, entry), text].flatMap((each) => (each ? [{ seat: entry.seat, text: each }] : [])),
    ...scores.map((event) => ({ seat: event.seat, text: explainScore(event), event })),
    ...distinct(entry.goods.map(({ seat }) => seat)).map((seat) => ({ seat, text: tookGoods(position, entry, seat) })),
    ...(builder ? [{ seat: builder, text: t("table.news.extra", { name: seatName(position, builder) }) }] : []),
  ].map((item, part) => ({ ...item, key: `${index} ${part}` }));
}

function spoken({ position, kinds }: Scene, index: number): string[] {
  const { move: text = "", seat = 0 } = position.log[index] ?? {};
  const move = parseMove(text);
  const pieces = move.type === "place" ? chosenPieces(kinds, move, move.figures, seat) : [];
  return [
    ...(move.type === "place" ? [t("table.news.laid", { name: seatName(position, seat), place: placeOf(move) })] : []),
    ...(isAim(move) && move.verb === "dragon" ? [t("decisions.dragonMoved", { name: seatName(position, seat), tile: tileAt(move.cell) })] : []),
    ...pieces.map(({ figure, part }) => `${figureOn(figure, part.area.type)}.`),
    ...notableItems(position, index).map((item) => spokenItem(position, item)),
  ];
}

interface Bulletin {
  id: number;
  items: Item[];
  speech: string;
}

const KEPT = 4;
const MOST_ENTRIES = 24;

/** What has happened while this page was open, a bulletin for each change, the last few only. */
export function useNews(scene: Scene): Bulletin[] {
  const { position } = scene;
  const past = useRef({ log: position.log, bulletins: [] as Bulletin[] }).current;
  return useMemo(() => {
    const added = addedEntries(past.log, position.log);
    const indexes = (added ?? []).slice(-MOST_ENTRIES).map((entry) => position.log.indexOf(entry));
    const speech = added ? indexes.flatMap((index) => spoken(scene, index)).join(" ") : t("table.news.undone");
    const items = indexes.flatMap((index) => notableItems(position, index));
    const id = (past.bulletins.at(-1)?.id ?? 0) + 1;
    past.log = position.log;
    if (speech) past.bulletins = [...(added ? past.bulletins.slice(1 - KEPT) : []), { id, items, speech }];
    return past.bulletins;
  }, [position.log]);
}
