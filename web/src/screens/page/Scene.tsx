import { api } from "../../net/api";
import type { Colour, Figure } from "../../net/types";
import { FigureShape } from "../../ui/Figure";
import "./page.css";

export interface SceneData {
  /** Rows of `KIND/ROTATION`, after `SET:` unless the set is `base`. A dot is an empty place. */
  rows: string[];
  /** Measured in tiles from the top left corner. */
  figures?: [x: number, y: number, colour: Colour, figure?: Figure | "farmer"][];
  /** What the scene scores. */
  points?: number;
}

const FIGURE_SIZE = 40;

export function sceneTiles({ rows }: SceneData) {
  return rows.flatMap((row, y) =>
    row.split(/ +/).flatMap((word, x) => {
      const [, set = "base", kind, rotation] = /^(?:(.+):)?(.+)\/(\d+)$/.exec(word) ?? [];
      return kind && rotation ? [{ set, kind, rotation, x, y }] : [];
    }),
  );
}

/** An illustration made of the game's own tiles. */
export function Scene({ scene }: { scene: SceneData }) {
  const tiles = sceneTiles(scene);
  const width = 100 * (1 + Math.max(...tiles.map(({ x }) => x)));
  return (
    <svg class="scene" viewBox={`0 0 ${width} ${100 * scene.rows.length}`} aria-hidden="true">
      {tiles.map(({ x, y }) => <rect key={`${x},${y}`} class="scene-card" x={100 * x} y={100 * y} width="100" height="104" rx="2" />)}
      {tiles.map(({ set, kind, rotation, x, y }) => (
        <image key={`${x},${y}`} href={api.tileUrl(set, kind, rotation)} x={100 * x + 0.3} y={100 * y + 0.3} width="99.4" height="99.4" />
      ))}
      {scene.figures?.map(([x, y, colour, figure = "meeple"]) => (
        <g key={`${x},${y}`} transform={`translate(${100 * x} ${100 * y}) scale(${FIGURE_SIZE / 100}) translate(-50 -55)`}>
          <FigureShape colour={colour} figure={figure === "farmer" ? "meeple" : figure} lying={figure === "farmer"} />
        </g>
      ))}
      {scene.points && (
        <g class="scene-points" transform={`translate(${width - 8} 8)`}>
          <circle r="24" />
          <text y="8">+{scene.points}</text>
        </g>
      )}
    </svg>
  );
}
