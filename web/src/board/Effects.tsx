// Brief animations of what changed between two positions: points scored, and figures going home.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { LogEntry, ScoreEvent } from "../net/types";
import { useElapsed } from "../ui/useElapsed";
import { useBearing } from "./bearing";
import { boxAround, centreOf, heartOf, partsOfFeature } from "./geometry";
import { chosenPieces, colourOf, PieceView, standingPieces, type Piece, type Scene } from "./Landscape";
import { prefersStillness } from "./media";
import { distinct, isPlacement, parseMove } from "./moves";
import { Shape } from "./Overlays";
import "./effects.css";

const LANDING_MS = 80;
const LIFETIME_MS = 2100;
/** More entries than this at once are a jump, which is not animated. */
const LONGEST_STEP = 8;

/** The entries that `log` adds to `before`; null if it does not carry on from it, as after an undo. */
export function addedEntries(before: LogEntry[], log: LogEntry[]): LogEntry[] | null {
  // Only tiles are compared, since the text of a `take` differs from one seat's view to the next.
  const carriesOn = before.every((entry, index) => entry.tile === log[index]?.tile && (entry.tile === null || entry.move === log[index].move));
  return carriesOn ? log.slice(before.length) : null;
}

function changesBetween(before: Scene, after: Scene): { events: ScoreEvent[]; returning: Piece[] } | null {
  const added = addedEntries(before.position.log, after.position.log);
  if (!added?.length || added.length > LONGEST_STEP) return null;
  const placed = added.flatMap(({ move: text, seat }) => {
    const move = parseMove(text);
    return isPlacement(move) ? chosenPieces(after.kinds, move, move.figures, seat) : [];
  });
  const standing = new Set(standingPieces(after).map(({ key }) => key));
  const returning = [...standingPieces(before), ...placed].filter(({ key }) => !standing.has(key));
  const events = added.flatMap((entry) => entry.events).filter((event) => !event.final);
  return events.length + returning.length > 0 ? { events, returning } : null;
}

/** It hops, then flies to the element marked as its seat's home, if the page has one. */
function Returning({ piece, position }: Scene & { piece: Piece }) {
  const ref = useRef<HTMLDivElement>(null);
  // After the paint, when measuring costs no layout. The figure stands still at first anyway.
  useEffect(() => {
    const from = ref.current?.firstElementChild?.getBoundingClientRect();
    if (!from) return;
    const home = document.querySelector(`[data-home="${piece.seat}"]`)?.getBoundingClientRect();
    const flight = home ? `${home.left - from.left}px ${home.top - from.top}px` : "0 -60px";
    const frames = [
      { translate: "0 0", easing: "ease-out" },
      { translate: "0 0", offset: 0.2, easing: "ease-out" },
      { translate: "0 -16px", offset: 0.32, easing: "ease-in" },
      { translate: "0 0", offset: 0.44, easing: "ease-in" },
      { translate: flight, opacity: 1, offset: 0.92 },
      { translate: flight, opacity: 0 },
    ];
    ref.current?.animate(frames, { duration: 1300, fill: "forwards" });
  }, []);
  return (
    <div ref={ref} class="layer returning">
      <PieceView piece={piece} position={position} />
    </div>
  );
}

/** The points rise from the middle of what earned them; those of one place line up side by side. */
export function Points({ events, position, kinds, held }: Scene & { events: ScoreEvent[]; held?: boolean }) {
  const bearing = useBearing();
  return (
    <>
      {distinct(events.map(({ feature }) => feature)).map((feature) => {
        const here = events.filter((event) => event.feature === feature);
        const tiles = here.flatMap((event) => event.tiles).flatMap((index) => position.tiles[index] ?? []);
        const parts = partsOfFeature(kinds, position.tiles, feature);
        const place = heartOf(parts) ?? centreOf(boxAround(tiles.length > 0 ? tiles : position.tiles.slice(-1)));
        return (
          <div key={feature} class={held ? "points points-held" : "points"} style={bearing.atPoint(place)} aria-hidden="true">
            {here.map(({ seat, points }, index) => <b key={index} class={`seat-${colourOf(position, seat)}`}>{points < 0 ? `−${-points}` : `+${points}`}</b>)}
          </div>
        );
      })}
    </>
  );
}

function Scored({ events, ...scene }: Scene & { events: ScoreEvent[] }) {
  const parts = distinct(events.map(({ feature }) => feature)).flatMap((id) => partsOfFeature(scene.kinds, scene.position.tiles, id));
  return (
    <>
      <Shape class="shape-scored" parts={parts} />
      <Points events={events} {...scene} />
    </>
  );
}

function Burst({ events, returning, ...scene }: Scene & { events: ScoreEvent[]; returning: Piece[] }) {
  // The frame that lays the tile has enough to draw.
  const hasLanded = useElapsed(LANDING_MS);
  if (useElapsed(LIFETIME_MS)) return null;
  return (
    <div class="layer">
      {hasLanded && <Scored events={events} {...scene} />}
      {returning.map((piece) => <Returning key={piece.key} piece={piece} {...scene} />)}
    </div>
  );
}

export function Effects(scene: Scene) {
  const past = useRef({ scene, bursts: [] as JSX.Element[], count: 0 }).current;
  // The last few are kept, so that the next move does not cut one short.
  const bursts = useMemo(() => {
    const changes = prefersStillness() ? null : changesBetween(past.scene, scene);
    past.scene = scene;
    if (changes) past.bursts = [...past.bursts.slice(-2), <Burst key={past.count++} {...changes} {...scene} />];
    return past.bursts;
  }, [scene.position]);
  return <div class="layer">{bursts}</div>;
}
