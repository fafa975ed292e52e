// The tiles that lie on the table, and the figures that stand on them.
import { useRef } from "preact/hooks";
import type { AreaType, Colour, Figure, LaidTile, Position } from "../net/types";
import { FigureShape } from "../ui/Figure";
import { Picture } from "../ui/Picture";
import { SeatBadge } from "../ui/SeatBadge";
import { useBearing } from "./bearing";
import { at, boxAround, clamp, partAtSpot, partOf, standOf, type Kinds, type Part, type Point } from "./geometry";
import { cellKey, type FigureChoice } from "./moves";
import { cornerOf, Neutrals, towerTop } from "./Neutrals";
import { pictureUrl } from "./TilePicture";

const MAT_STEP = 6;
/** The tiles' pictures keep this width and are scaled together, since at each new width the browser lays out every SVG afresh. */
const PICTURE_WIDTH = 256;
/** Below this many pixels a tile's houses and trees are only speckle, so it gets the plain picture. */
export const PLAIN_BELOW = 38;

export interface Scene {
  position: Position;
  kinds: Kinds;
}

export interface Piece {
  key: string;
  seat: number;
  figure: Figure;
  part: Part;
  place: Point;
  /** As a farmer. */
  lying: boolean;
  /** On top of a tower. */
  raised?: boolean;
}

export function colourOf(position: Position, seat: number | null): Colour {
  return position.players[(seat ?? 0) - 1]?.colour ?? "black";
}

/** Without a place of its own, it stands in its area. */
function pieceAt(part: Part | undefined, seat: number, figure: Figure, place?: Point): Piece[] {
  if (!part) return [];
  const key = `${cellKey(part.pose)} ${place ? "aside" : part.area.spots[0]} ${figure}`;
  return [{ key, seat, figure, part, place: place ?? standOf(part), lying: !place && isFarmer(figure, part.area.type) }];
}

export function standingPieces(scene: Scene): Piece[] {
  return scene.position.tiles.flatMap((tile) =>
    tile.figures.flatMap(({ seat, figure, area, corner }) => {
      const place = area === null ? towerTop(scene, tile) : cornerOf(tile, corner);
      return pieceAt(partOf(scene.kinds, tile, area ?? 0), seat, figure, place).map((piece) => ({ ...piece, raised: area === null }));
    }),
  );
}

export function chosenPieces(kinds: Kinds, pose: Part["pose"], figures: FigureChoice[], seat: number): Piece[] {
  return figures.flatMap(({ figure, spot }) => pieceAt(partAtSpot(kinds, pose, spot), seat, figure));
}

export function isFarmer(figure: Figure, area: AreaType): boolean {
  return area === "field" && (figure === "meeple" || figure === "big");
}

/** In tiles, as board.css draws it: on small tiles a figure takes a larger share, but never the whole. */
export function pieceWidth(figure: Figure, scale: number): number {
  return clamp(14 / scale, 0.42, 0.6) * (figure === "big" ? 1.2 : 1);
}

export function PieceView({ piece: { figure, place, lying, raised, seat }, position }: { piece: Piece; position: Position }) {
  const bearing = useBearing();
  return (
    <svg class={`piece piece-${figure} ${raised ? "piece-raised" : ""}`} style={bearing.atPoint(place)} viewBox="0 0 100 100" aria-hidden="true">
      <FigureShape figure={figure} colour={colourOf(position, seat)} lying={lying} />
    </svg>
  );
}

/**
 * An unseen sheet under the whole landscape, for each layer that has a transform. Without it Chromium splits a ragged
 * landscape into a hundred compositor layers, and pans slowly. It grows in big steps, since each one paints every tile again.
 */
export function Mat({ tiles }: { tiles: LaidTile[] }) {
  const box = boxAround(tiles.map(useBearing().cell), 2);
  const outwards = (edge: number) => Math.sign(edge) * Math.ceil(Math.abs(edge) / MAT_STEP) * MAT_STEP;
  const [left, top, right, bottom] = [outwards(box.left), outwards(box.top), outwards(box.right), outwards(box.bottom)];
  return <div class="mat" style={{ ...at({ x: left, y: top }), width: `${(right - left) * 100}%`, height: `${(bottom - top) * 100}%` }} />;
}

/** About one pixel of the screen, in a picture's own. It changes in big steps, since each one paints every tile again. */
function lineWidth(scale: number): number {
  return 2 ** Math.round(Math.log2(PICTURE_WIDTH / scale));
}

export function Tiles({ position, kinds, placedByHand, scale }: Scene & { placedByHand: Set<string>; scale: number }) {
  const bearing = useBearing();
  const alreadyThere = useRef(position.tiles.length);
  alreadyThere.current = Math.min(alreadyThere.current, position.tiles.length);
  const picture = (tile: LaidTile, index: number) => {
    const [kind, cell] = [kinds.get(tile.kind), cellKey(tile)];
    const drops = index >= alreadyThere.current && !placedByHand.has(cell);
    const source = kind && pictureUrl(kind, bearing.rotation(tile.rotation), scale < PLAIN_BELOW);
    return <Picture key={cell} class={drops ? "tile tile-drops" : "tile"} style={bearing.atCell(tile)} src={source} alt="" draggable={false} />;
  };
  return (
    <div class="layer layer-tiles">
      <div class="layer">{position.tiles.map((tile) => <div key={cellKey(tile)} class="tile-shadow" style={bearing.atCell(tile)} />)}</div>
      <div class="tile-pictures" style={{ "--width": `${PICTURE_WIDTH}px`, "--line": `${lineWidth(scale)}px`, scale: String(scale / PICTURE_WIDTH) }}>
        <Mat tiles={position.tiles} />
        {position.tiles.map(picture)}
      </div>
    </div>
  );
}

export function Pieces(scene: Scene) {
  const bearing = useBearing();
  const depth = ({ place }: Piece) => bearing.point(place).y;
  const backToFront = standingPieces(scene).sort((a, b) => depth(a) - depth(b));
  return (
    <div class="layer layer-pieces">
      <Neutrals {...scene} />
      {backToFront.map((piece) => <PieceView key={piece.key} piece={piece} position={scene.position} />)}
    </div>
  );
}

/** The tiles of each seat's last turn: its last tile, and those that it laid just before. */
function lastTiles({ tiles, players }: Position, seat: number): LaidTile[] {
  const end = tiles.findLastIndex((tile) => tile.seat === seat) + 1;
  const start = players.length === 1 ? end - 1 : tiles.findLastIndex((tile, index) => index < end && tile.seat !== seat) + 1;
  return end === 0 ? [] : tiles.slice(Math.max(start, end - 3), end);
}

export function LastTiles({ position, except }: { position: Position; except: number | null }) {
  const bearing = useBearing();
  const marks = position.players.flatMap(({ colour }, index) =>
    (index + 1 === except ? [] : lastTiles(position, index + 1)).map((tile) => (
      <div key={cellKey(tile)} class={`last-tile seat-${colour}`} style={bearing.atCell(tile)}>
        <SeatBadge colour={colour} />
      </div>
    )),
  );
  return <div class="layer">{marks}</div>;
}
