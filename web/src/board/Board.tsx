// The table top. It is told a position, the kinds' shapes and the legal moves, and knows no rule.
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Aids, KindInfo, Position, ScoreEvent } from "../net/types";
import { IconButton } from "../ui/Button";
import { t } from "../words";
import { Aims } from "./Aims";
import { useTurning } from "./bearing";
import type { Camera } from "./camera";
import { describeFeature } from "./card";
import { CompletedCities } from "./CompletedCities";
import { Ghosts, HeldTile, Spots, type Ghost } from "./Draft";
import { meaningOf } from "./draftPress";
import { Effects, Points } from "./Effects";
import { FeatureCard } from "./FeatureCard";
import { Fields } from "./Fields";
import { useFocusOnBoard } from "./focus";
import { byName, partsOfFeature, type Point } from "./geometry";
import { pointIn, watchGestures } from "./gestures";
import { cameraKeys, composerKeys, useKeys, ZOOM_STEP, type Keys } from "./keys";
import { LastTiles, Mat, Pieces, PLAIN_BELOW, Tiles } from "./Landscape";
import { cellKey, isAim, isPlacement, parseMove, type Cell } from "./moves";
import { Holes, Lit, type Highlight } from "./Overlays";
import { useCamera } from "./useCamera";
import type { Composer } from "./useComposer";
import { usePointing } from "./usePointing";
import { Wood } from "./Wood";
import "./board.css";

export type { Ghost, Highlight };

type BoardEvent<E> = E & { currentTarget: HTMLElement };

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
  /** Cells to move the view to where the whole landscape would be too small, the most important first. */
  focus?: Cell[];
  /** A layer over the ghosts. */
  overlay?: ComponentChildren;
  /** The screen's own keys, which a move takes over only once it has begun. */
  stepKeys?: Keys;
}

/** In pixels. A finger's press on anything smaller brings it closer and does nothing else. */
const FINGER = 44;

function buttonOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest("button") : null;
}

/** After a click on the board nothing has the focus, so Enter carries on with the move. */
function dropFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function ViewButtons({ camera }: { camera: Camera }) {
  const { turn } = useTurning();
  return (
    <div class="zoom panel">
      <IconButton tone="quiet" icon="plus" class="zoom-step" label={t("table.board.zoomIn")} data-repeats onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton tone="quiet" icon="minus" class="zoom-step" label={t("table.board.zoomOut")} data-repeats onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton tone="quiet" icon="fit" label={t("table.board.fit")} onClick={camera.fit} />
      <IconButton tone="quiet" icon="quarter" class="zoom-turn" label={t("table.board.turn")} data-repeats onClick={turn} />
    </div>
  );
}

export function Board({ position, composer, ghosts = [], highlight, awards, holes, fields, viewer = null, frame, focus, overlay, stepKeys, ...props }: BoardProps) {
  const board = useRef<HTMLDivElement>(null);
  /** Where the press began. A click may have been moved to a button nearby. */
  const down = useRef<{ pointer: Point; isFinger: boolean } | null>(null);
  const { bearing, turn } = useTurning();
  const kinds = useMemo(() => byName(props.kinds), [props.kinds]);
  const scene = { position, kinds };
  const pointing = usePointing(scene);
  const { pointed } = pointing;
  const isOver = position.phase === "over";

  const ghostCells = ghosts.map(({ move }) => parseMove(move)).flatMap((move) => (isPlacement(move) ? move : isAim(move) ? move.cell : []));
  const aimedCells = (composer?.aimed ? [composer.aimed] : (composer?.aims ?? [])).map(({ cell }) => cell);
  const keyedCells = pointed && !pointed.pointer ? partsOfFeature(kinds, position.tiles, pointed.feature.id).map(({ pose }) => pose) : [];
  const lit = [...keyedCells, ...aimedCells, ...(focus ? [] : ghostCells), ...(highlight?.tiles ?? []).flatMap((index) => position.tiles[index] ?? [])];
  const { camera, scale, moveCloser } = useCamera({ board, frame, tiles: position.tiles, extras: ghostCells, margin: isOver ? 0.3 : 1, lit, focus, composer });
  const onTable = (pointer: Point) => bearing.unturned(camera.toTable(pointer));
  useFocusOnBoard();
  useLayoutEffect(() => (board.current ? watchGestures(board.current, camera, pointing.clear) : undefined), []);
  useKeys({
    ...cameraKeys(camera),
    ...(composer && composerKeys(composer, bearing)),
    ...(!composer?.cell && !composer?.aimed && stepKeys),
    ...(pointed && !pointed.pointer && { Escape: pointing.clear }),
    q: turn,
    f: () => pointing.step(1),
    "Shift+f": () => pointing.step(-1),
  });

  // A tile that the player has put down by hand does not drop from above a second time.
  const [placedByHand] = useState(() => new Set<string>());
  if (composer?.stage === "sent" && composer.cell) placedByHand.add(cellKey(composer.cell));
  const isPlain = scale < PLAIN_BELOW;
  const tiles = useMemo(() => <Tiles {...scene} {...{ placedByHand, scale }} />, [position.tiles, kinds, scale]);
  const completedCities = useMemo(() => <CompletedCities {...scene} />, [position.tiles, kinds]);
  const pieces = useMemo(() => <Pieces {...scene} />, [position.tiles, kinds]);
  const fieldLayer = useMemo(() => fields && scale > 0 && <Fields {...scene} scale={scale} />, [position.tiles, kinds, fields && scale]);
  const litLayer = useMemo(() => {
    const shown = highlight ?? (pointed && { feature: pointed.feature.id, tiles: [] });
    return shown && <Lit key={shown.feature} highlight={shown} {...scene} />;
  }, [position.tiles, highlight, pointed?.feature.id]);

  const click = (event: BoardEvent<MouseEvent>) => {
    // The keyboard and screen readers press the buttons themselves.
    if (event.detail === 0) return;
    const { pointer, isFinger } = down.current ?? { pointer: pointIn(event.currentTarget, event), isFinger: false };
    down.current = null;
    const [point, button] = [onTable(pointer), buttonOf(event)];
    const meaning = composer && meaningOf(composer, scene, { point, button, scale: camera.scale });
    const isOtherButton = button !== null && !button.dataset.cell;
    if (meaning || !isOtherButton) event.stopPropagation();
    if (meaning || isOtherButton) pointing.clear();
    else if (isFinger) pointing.tap(point, pointer);
    if (meaning && isFinger && meaning.width * camera.scale < FINGER) moveCloser(meaning.cell);
    else meaning?.act();
  };
  const hover = (event: BoardEvent<PointerEvent>) => {
    if (event.pointerType === "touch" || event.buttons !== 0) return;
    const pointer = pointIn(event.currentTarget, event);
    if (buttonOf(event)) pointing.clear();
    else pointing.hover(onTable(pointer), pointer);
  };
  const turnTile = (event: MouseEvent) => {
    if (!composer?.cells.length) return;
    event.preventDefault();
    if (composer.stage === "aim") composer.turn();
  };

  const room = board.current && pointed && { width: board.current.clientWidth, height: board.current.clientHeight };
  return (
    <div class={composer?.cell ? "board board-holding" : "board"}>
      <Wood />
      <div
        ref={board}
        class="board-surface"
        role="group"
        tabIndex={0}
        aria-label={t("table.board.label", { count: position.tiles.length })}
        onClickCapture={click}
        onPointerDown={(event) => (down.current = { pointer: pointIn(event.currentTarget, event), isFinger: event.pointerType === "touch" })}
        onMouseDown={dropFocus}
        onContextMenu={turnTile}
        onPointerMove={hover}
        onPointerLeave={(event) => event.pointerType !== "touch" && pointing.clear()}
      >
        <div class="layer turntable">
          <div ref={camera.attach} class={isPlain ? "world world-plain" : "world"}>
            <Mat tiles={position.tiles} />
            {scale > 0 && tiles}
            {scale > 0 && completedCities}
            <div class="layer layer-over">
              <Mat tiles={position.tiles} />
              {fieldLayer}
              {!isOver && <LastTiles position={position} except={viewer} />}
              {composer && <Spots composer={composer} {...scene} />}
              {holes && <Holes holes={holes} />}
              {litLayer}
              {pieces}
              <Ghosts ghosts={ghosts} {...scene} />
              {overlay}
              {composer && <Aims composer={composer} {...scene} />}
              {composer && <HeldTile composer={composer} {...scene} />}
              {awards && <Points key={JSON.stringify(awards)} events={awards} held {...scene} />}
              <Effects {...scene} />
            </div>
          </div>
        </div>
      </div>
      {pointed && room && (
        <FeatureCard key={pointed.feature.id} position={position} feature={pointed.feature} pointer={pointed.pointer ?? { x: room.width / 2, y: 90 }} room={room} />
      )}
      <p class="visually-hidden" aria-live="polite">{pointed && !pointed.pointer && describeFeature(position, pointed.feature)}</p>
      <ViewButtons camera={camera} />
    </div>
  );
}
