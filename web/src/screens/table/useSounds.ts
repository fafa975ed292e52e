import { useEffect, useRef } from "preact/hooks";
import { addedEntries } from "../../board/Effects";
import { isPlacement, parseMove } from "../../board/moves";
import type { Position } from "../../net/types";
import { playSound } from "../../ui/sounds";

const FIGURE_AFTER = 0.16;
const SCORE_AFTER = 0.36;

/** A sound for a tile, a figure and a score as each is shown. Several moves that come together sound as one. */
export function useSounds({ log }: Position): void {
  const heard = useRef(log);
  useEffect(() => {
    const added = addedEntries(heard.current, log) ?? [];
    heard.current = log;
    if (document.hidden) return;
    const placements = added.map(({ move }) => parseMove(move)).filter(isPlacement);
    if (placements.length > 0) playSound("tile");
    if (placements.some(({ figures }) => figures.length > 0)) playSound("figure", FIGURE_AFTER);
    if (added.some(({ events }) => events.some(({ final }) => !final))) playSound("score", SCORE_AFTER);
  }, [log]);
}
