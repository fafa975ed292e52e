// Bots answer at once, too fast to follow. This shows their moves one at a time, a moment apart.
import { useEffect, useRef, useState } from "preact/hooks";
import { addedEntries } from "../../board/Effects";
import { prefersStillness } from "../../board/media";
import { parseMove } from "../../board/moves";
import { api } from "../../net/api";
import { isHurried } from "../../net/replay";
import { hasOtherScreens } from "../../net/rights";
import type { LogEntry, View } from "../../net/types";
import type { Game } from "../../net/useGame";
import { useWindowEvent } from "../page/hooks";

const PLAIN_MS = 650;
const EVENTFUL_MS = 1300;
/** Further behind than this many moves, the table catches up in one go. */
const LONGEST_QUEUE = 14;

const isDraw = (entry: LogEntry) => parseMove(entry.move).type === "draw";

/** The indexes in the log of the moves that are still to be shown one by one. */
function queuedMoves(shown: View, { view, seats }: Game): number[] {
  // What other people play while the tab is hidden is kept for the player's return.
  if (isHurried(view) || view.chance === "manual" || (document.hidden && !hasOtherScreens(view)) || prefersStillness()) return [];
  const added = shown.id === view.id ? (addedEntries(shown.log, view.log) ?? []) : [];
  const moves = added.filter((entry) => !isDraw(entry));
  const needsPace = moves.some(({ seat }) => !seats.includes(seat)) && moves.length <= LONGEST_QUEUE;
  return needsPace ? moves.map((entry) => view.log.indexOf(entry)) : [];
}

/** How long the last move of a view deserves to be looked at. */
function dwellOn({ log }: View): number {
  const last = log.findLast((entry) => !isDraw(entry));
  const isPlainStep = last?.move.startsWith("dragon ") && !last.figures;
  return last && (last.events.length > 0 || (last.tile === null && !isPlainStep)) ? EVENTFUL_MS : PLAIN_MS;
}

/** The game's view, or for a moment an earlier one, in which no move can be made. */
export function usePacedView(game: Game): View {
  const { view } = game;
  const pace = useRef({ shown: game.replayStart ?? view, since: game.replayStart ? performance.now() : 0 }).current;
  const [, redraw] = useState({});
  useWindowEvent("visibilitychange" as keyof WindowEventMap, () => redraw({}));
  const show = (next: View) => {
    if (next.log.length !== pace.shown.log.length) pace.since = performance.now();
    pace.shown = next;
  };

  const [next, afterNext] = queuedMoves(pace.shown, game);
  if (next === undefined) show(view);

  useEffect(() => {
    if (next === undefined || document.hidden) return undefined;
    const isOwn = game.seats.includes(view.log[next]?.seat ?? 0);
    const wait = isOwn ? 0 : pace.since + dwellOn(pace.shown) - performance.now();
    const earlier = (step: View): View => ({ ...step, moves: [], undo: view.undo });
    const coming = afterNext === undefined ? Promise.resolve(view) : api.viewAt(game.id, afterNext, game.token).then(earlier, () => view);
    let isWanted = true;
    const advance = (step: View) => {
      if (!isWanted) return;
      show(step);
      redraw({});
    };
    const timer = setTimeout(() => void coming.then(advance), wait);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [view, pace.shown, document.hidden]);

  return pace.shown;
}
