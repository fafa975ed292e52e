// The table top. It is told a position, the kinds' shapes and the legal moves, and knows no rule.
import type { RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Aids, KindInfo, Position, ScoreEvent } from "../net/types";
import { IconButton } from "../ui/Button";
import { words } from "../words";
import type { Camera } from "./camera";
import { Ghosts, HeldTile, heldPose, Spots, type Ghost } from "./Draft";
import { Effects, Points } from "./Effects";
import { describeFeature, FeatureCard } from "./FeatureCard";
import { areaUnder, byName, cellUnder, distance, lowest, partOf, partsOfFeature, type Kinds, type Point } from "./geometry";
import { pointIn, watchGestures } from "./gestures";
import { cameraKeys, composerKeys, useKeys, ZOOM_STEP } from "./keys";
import { LastTiles, Mat, Pieces, Tiles } from "./Landscape";
import { cellKey, isPlacement, parseMove, sameCell } from "./moves";
import { Fields, Holes, Lit, type Highlight } from "./Overlays";
import { useCamera } from "./useCamera";
import type { Composer } from "./useComposer";
import { usePointing } from "./usePointing";
import { Wood } from "./Wood";
import "./board.css";

export type { Ghost, Highlight };

export interface BoardProps {
  position: Position;
  kinds: KindInfo[];
  /** Without one the board is only looked at. */
  composer?: Composer;
  ghosts?: Ghost[];
  highlight?: Highlight | null;
  /** Points to hold over what earned them. */
  awards?: ScoreEvent[];
  holes?: Aids["holes"];
  fields?: boolean;
  /** The seat whose last tile needs no mark. */
  viewer?: number | null;
  /** The part of the board that panels leave free. By default, all of it. */
  frame?: RefObject<HTMLElement>;
}

/** A tap this many pixels from the middle of a small cell still means that cell. */
const REACH = 26;

/** Gives a click to the move being made, and says whether it was wanted there. */
function clickDraft(composer: Composer, kinds: Kinds, point: Point, reach: number): boolean {
  const pose = heldPose(composer);
  if (pose && sameCell(pose, cellUnder(point))) {
    const spot = partOf(kinds, pose, areaUnder(kinds, pose, point))?.area.spots[pose.rotation / 90];
    if (composer.stage === "aim") composer.turn();
    else if (spot) composer.toggleSpot(spot);
    return true;
  }
  const gap = (cell: Point) => distance({ x: cell.x + 0.5, y: cell.y + 0.5 }, point);
  const near = lowest(composer.cells.filter((cell) => gap(cell) < reach), gap);
  if (near) composer.pickCell(near);
  return near !== undefined;
}

function isButton({ target }: Event): boolean {
  return target instanceof Element && target.closest("button") !== null;
}

/** After a click on the board nothing has the focus, so Enter carries on with the move. */
function dropFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function ZoomButtons({ camera }: { camera: Camera }) {
  const { board } = words.table;
  return (
    <div class="zoom panel">
      <IconButton tone="quiet" icon="plus" class="zoom-step" label={board.zoomIn} onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton tone="quiet" icon="minus" class="zoom-step" label={board.zoomOut} onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton tone="quiet" icon="fit" label={board.fit} onClick={camera.fit} />
    </div>
  );
}

export function Board({ position, composer, ghosts = [], highlight, awards, holes, fields, viewer = null, frame, ...props }: BoardProps) {
  const board = useRef<HTMLDivElement>(null);
  const touched = useRef(false);
  const kinds = useMemo(() => byName(props.kinds), [props.kinds]);
  const scene = { position, kinds };
  const pointing = usePointing(scene);
  const { pointed } = pointing;
  const isOver = position.phase === "over";

  const ghostCells = ghosts.map(({ move }) => parseMove(move)).filter(isPlacement);
  const keyedCells = pointed && !pointed.pointer ? partsOfFeature(kinds, position.tiles, pointed.feature.id).map(({ pose }) => pose) : [];
  const lit = [...keyedCells, ...ghostCells, ...(highlight?.tiles ?? []).flatMap((index) => position.tiles[index] ?? [])];
  const camera = useCamera({ board, frame, tiles: position.tiles, extras: ghostCells, margin: isOver ? 0.3 : 1, lit, composer });
  useEffect(() => (board.current ? watchGestures(board.current, camera, pointing.clear) : undefined), []);
  useKeys({
    ...cameraKeys(camera),
    ...(composer && composerKeys(composer)),
    ...(pointed && !pointed.pointer && { Escape: pointing.clear }),
    f: () => pointing.step(1),
    "Shift+f": () => pointing.step(-1),
  });

  // A tile that the player has put down by hand does not drop from above a second time.
  const [placedByHand] = useState(() => new Set<string>());
  if (composer?.stage === "sent" && composer.cell) placedByHand.add(cellKey(composer.cell));
  const tiles = useMemo(() => <Tiles {...scene} placedByHand={placedByHand} />, [position.tiles, kinds]);
  const pieces = useMemo(() => <Pieces {...scene} />, [position.tiles, kinds]);
  const fieldLayer = useMemo(() => fields && <Fields {...scene} />, [position.tiles, kinds, fields]);
  const litLayer = useMemo(() => {
    const shown = highlight ?? (pointed && { feature: pointed.feature.id, tiles: [] });
    return shown && <Lit key={shown.feature} highlight={shown} {...scene} />;
  }, [position.tiles, highlight, pointed?.feature.id]);

  const click = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    if (isButton(event)) return pointing.clear();
    const pointer = pointIn(event.currentTarget, event);
    const point = camera.toTable(pointer);
    if (composer && clickDraft(composer, kinds, point, REACH / camera.scale)) pointing.clear();
    else if (touched.current) pointing.tap(point, pointer);
  };
  const hover = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.pointerType === "touch" || event.buttons !== 0) return;
    const pointer = pointIn(event.currentTarget, event);
    if (isButton(event)) pointing.clear();
    else pointing.hover(camera.toTable(pointer), pointer);
  };
  const turnTile = (event: MouseEvent) => {
    if (!composer?.cells.length) return;
    event.preventDefault();
    if (composer.stage === "aim") composer.turn();
  };

  const room = board.current && pointed && { width: board.current.clientWidth, height: board.current.clientHeight };
  return (
    <div class="board">
      <Wood />
      <div
        ref={board}
        class="board-surface"
        role="group"
        tabIndex={0}
        aria-label={words.table.board.label(position.tiles.length)}
        onClick={click}
        onPointerDown={(event) => (touched.current = event.pointerType === "touch")}
        onMouseDown={dropFocus}
        onContextMenu={turnTile}
        onPointerMove={hover}
        onPointerLeave={(event) => event.pointerType !== "touch" && pointing.clear()}
      >
        <div ref={camera.attach} class="world">
          <Mat tiles={position.tiles} />
          {tiles}
          <div class="layer layer-over">
            <Mat tiles={position.tiles} />
            {fieldLayer}
            {!isOver && <LastTiles position={position} except={viewer} />}
            {composer && <Spots composer={composer} {...scene} />}
            {holes && <Holes holes={holes} />}
            {litLayer}
            {pieces}
            <Ghosts ghosts={ghosts} {...scene} />
            {composer && <HeldTile composer={composer} {...scene} />}
            {awards && <Points key={JSON.stringify(awards)} events={awards} held {...scene} />}
            <Effects {...scene} />
          </div>
        </div>
      </div>
      {pointed && room && (
        <FeatureCard key={pointed.feature.id} position={position} feature={pointed.feature} pointer={pointed.pointer ?? { x: room.width / 2, y: 90 }} room={room} />
      )}
      <p class="visually-hidden" aria-live="polite">{pointed && !pointed.pointer && describeFeature(position, pointed.feature)}</p>
      <ZoomButtons camera={camera} />
    </div>
  );
}
