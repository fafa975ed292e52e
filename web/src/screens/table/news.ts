// The log as things to tell: on the screen when they are notable, and all of them to a screen reader.
import { useMemo, useRef } from "preact/hooks";
import { addedEntries } from "../../board/Effects";
import { chosenPieces, type Scene } from "../../board/Landscape";
import { distinct, isAim, parseMove, type Choice } from "../../board/moves";
import { seatName } from "../../net/seatName";
import type { LogEntry, Position, ScoreEvent } from "../../net/types";
import { words } from "../../words";

export interface Item {
  key: string;
  seat: number;
  text: string;
  event?: ScoreEvent;
}

function deed(position: Position, { verb, figure, item = "" }: Choice, { seat, figures = [] }: LogEntry): string | null {
  const names = words.table.figures;
  const tell = words.decisions.deeds[verb];
  return tell?.({
    name: seatName(position, seat),
    victims: figures.map((victim) => [seatName(position, victim.seat), names[victim.figure]]),
    figure: figure ? names[figure] : "",
    item: Number(item) ? seatName(position, Number(item)) : item,
  }) ?? null;
}

function happening(position: Position, entry: LogEntry): string | null {
  const { news } = words.table;
  const { move: text, seat } = entry;
  const [move, name] = [parseMove(text), seatName(position, seat)];
  if (move.type === "choose") return deed(position, move, entry);
  if (move.type === "discard") return news.discarded(name);
  if (move.type === "take") return news.took(name, move.treasure);
  return text === "resign" || text === "timeout" ? news[text](name) : null;
}

function marked(position: Position, { seat, standIn, hint }: LogEntry): string | null {
  const name = seatName(position, seat);
  return standIn ? words.marks.botMoved(name) : hint ? words.marks.hinted(name) : null;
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
    ...scores.map((event) => ({ seat: event.seat, text: words.table.score.explain(event), event })),
    ...distinct(entry.goods.map(({ seat }) => seat)).map((seat) => ({
      seat,
      text: words.table.news.tookGoods(seatName(position, seat), entry.goods.filter((taken) => taken.seat === seat)),
    })),
    ...(builder ? [{ seat: builder, text: words.table.news.extra(seatName(position, builder)) }] : []),
  ].map((item, part) => ({ ...item, key: `${index} ${part}` }));
}

function spoken({ position, kinds }: Scene, index: number): string[] {
  const { news } = words.table;
  const { move: text = "", seat = 0 } = position.log[index] ?? {};
  const move = parseMove(text);
  const pieces = move.type === "place" ? chosenPieces(kinds, move, move.figures, seat) : [];
  return [
    ...(move.type === "place" ? [news.laid(seatName(position, seat), move)] : []),
    ...(isAim(move) && move.verb === "dragon" ? [words.decisions.dragonMoved(seatName(position, seat), words.table.board.tileAt(move.cell))] : []),
    ...pieces.map(({ figure, part }) => news.placed(figure, part.area.type)),
    ...notableItems(position, index).map((item) => (item.event ? news.scored(seatName(position, item.seat), item.event) : item.text)),
  ];
}

export interface Bulletin {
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
    const speech = added ? indexes.flatMap((index) => spoken(scene, index)).join(" ") : words.table.news.undone;
    const items = indexes.flatMap((index) => notableItems(position, index));
    const id = (past.bulletins.at(-1)?.id ?? 0) + 1;
    past.log = position.log;
    if (speech) past.bulletins = [...(added ? past.bulletins.slice(1 - KEPT) : []), { id, items, speech }];
    return past.bulletins;
  }, [position.log]);
}
