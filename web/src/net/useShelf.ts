import { useEffect, useState } from "preact/hooks";
import { onShelved, shelfEntry, type ShelfEntry } from "./shelf";

/** What this browser knows of a game, kept fresh while this page changes it. */
export function useShelf(id: string): ShelfEntry {
  const [, redraw] = useState({});
  useEffect(() => onShelved(() => redraw({})), []);
  return shelfEntry(id);
}
