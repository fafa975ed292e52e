import { api } from "../../net/api";
import type { Colour, Figure } from "../../net/types";
import { FigureShape } from "../../ui/Figure";
import { SvgPicture } from "../../ui/Picture";
import "./page.css";

export interface SceneData {
  /** Rows of `KIND/ROTATION`, after `SET:` unless the set is `base`. A dot is an empty place, and `^` marks a tile in the air. */
  rows: string[];
  /** Measured in tiles from the top left corner. */
  figures?: [x: number, y: number, colour: Colour, figure?: Figure | "farmer"][];
  /** A few characters in a corner, such as what the scene scores. */
  badge?: string;
}

const FIGURE_SIZE = 40;

export function sceneTiles({ rows }: SceneData) {
  return rows.flatMap((row, y) =>
    row.split(" ").flatMap((word, x) => {
      const [, held, set = "base", kind, rotation] = /^(\^)?(?:(.+):)?(.+)\/(\d+)$/.exec(word) ?? [];
      return kind && rotation ? [{ url: api.tileUrl(set, kind, rotation), x: 100 * x, y: 100 * y, held }] : [];
    }),
  );
}

/** An illustration made of the game's own tiles. */
export function Scene({ scene }: { scene: SceneData }) {
  const tiles = sceneTiles(scene);
  const laid = tiles.filter(({ held }) => !held);
  const width = 100 + Math.max(...tiles.map(({ x }) => x));
  return (
    <svg class="scene" viewBox={`0 0 ${width} ${100 * scene.rows.length}`} aria-hidden="true">
      <path class="scene-card scene-shadow" d={laid.map(({ x, y }) => `M${x} ${y}h100v104h-100z`).join("")} />
      {laid.map(({ url, x, y }) => <SvgPicture key={`${x},${y}`} href={url} x={x + 0.3} y={y + 0.3} width="99.4" height="99.4" />)}
      {tiles.filter(({ held }) => held).map(({ url, x, y }) => (
        <g key={url} transform={`translate(${x} ${y})`}>
          <rect class="scene-spot" x="4" y="4" width="92" height="92" rx="6" />
          <g class="scene-held">
            <rect class="scene-card scene-shadow" width="100" height="104" rx="2" />
            <SvgPicture href={url} width="100" height="100" />
          </g>
        </g>
      ))}
      {scene.figures?.map(([x, y, colour, figure = "meeple"]) => (
        <g key={`${x},${y}`} transform={`translate(${100 * x} ${100 * y}) scale(${FIGURE_SIZE / 100}) translate(-50 -55)`}>
          <FigureShape colour={colour} figure={figure === "farmer" ? "meeple" : figure} lying={figure === "farmer"} />
        </g>
      ))}
      {scene.badge && (
        <g class="scene-badge" transform={`translate(${width - 8} 8)`}>
          <circle r="24" />
          <text y="8">{scene.badge}</text>
        </g>
      )}
    </svg>
  );
}
