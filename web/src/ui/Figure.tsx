import type { Colour, Figure } from "../net/types";
import { EMBLEMS } from "./SeatBadge";
import "./figure.css";

interface Silhouette {
  path: string;
  /** Where the seat's emblem is painted. */
  emblem: [x: number, y: number];
}

/** Drawn in a box 100 units wide, with the feet at 92. */
const SILHOUETTES: Record<Figure, Silhouette> = {
  meeple: {
    path: "M50 7a16.5 16.5 0 0 1 13 26.6C76 36 91 41 91 50c0 8-11 8-21 8 3 10 14 21 14 30q0 4-4 4H63q-3 0-4-3c-3-6-5-12-9-12s-6 6-9 12q-1 3-4 3H20q-4 0-4-4c0-9 11-20 14-30-10 0-21 0-21-8 0-9 15-14 28-16.4A16.5 16.5 0 0 1 50 7z",
    emblem: [50, 55],
  },
  big: {
    path: "M50 6a15.5 15.5 0 0 1 13 24l14 3 2-13c2-9 17-8 17 2 0 21-4 31-22 35 2 11 13 22 13 31q0 4-4 4H63q-3 0-4-3c-3-6-5-11-9-11s-6 5-9 11q-1 3-4 3H17q-4 0-4-4c0-9 11-20 13-31C8 53 4 43 4 22c0-10 15-11 17-2l2 13 14-3A15.5 15.5 0 0 1 50 6z",
    emblem: [50, 54],
  },
  abbot: {
    path: "M50 2c9 7 16 16 15 26q0 6-4 11c11 4 20 14 20 24q0 6-8 6l6 19q1 4-4 4H25q-5 0-4-4l6-19q-8 0-8-6c0-10 9-20 20-24q-4-5-4-11C34 18 41 9 50 2z",
    emblem: [50, 63],
  },
  builder: {
    path: "M39 6h22q3 0 3 3v9h7q4 3 0 7h-7q0 9-6 13c10 3 13 9 12 19l-3 19c6 3 9 7 9 12q0 4-4 4H28q-4 0-4-4c0-5 3-9 9-12l-3-19c-1-10 2-16 12-19q-6-4-6-13h-7q-4-4 0-7h7V9q0-3 3-3z",
    emblem: [50, 59],
  },
  pig: {
    path: "M24 37c12-7 28-8 41-3l9-11q3-2 4 2l2 17q4 4 6 9h7q3 0 3 3v11q0 3-3 3H83q-4 6-10 9v12q0 3-3 3h-9q-3 0-3-3v-8H38v8q0 3-3 3h-9q-3 0-3-3V76C13 69 10 59 13 50 5 48 2 41 6 36c2 5 6 7 11 7q3-4 7-6z",
    emblem: [47, 57],
  },
};

interface FigureProps {
  figure: Figure;
  colour: Colour;
  /** On its side, as a farmer. */
  lying?: boolean;
}

/** A painted wooden figure in a box 100 units wide, for use inside an SVG. */
export function FigureShape({ figure, colour, lying }: FigureProps) {
  const { path, emblem } = SILHOUETTES[figure];
  const pose = lying ? "translate(0 10) scale(1.05 .8) rotate(-80 50 50)" : undefined;
  const upright = lying ? "rotate(80)" : "";
  return (
    <g class={`figure seat-${colour}`}>
      {!lying && <ellipse class="figure-shadow" cx="56" cy="93" rx="42" ry="10" />}
      <g transform={lying ? "translate(2 10)" : "translate(6 3)"}>
        <path class="figure-rim" d={path} transform={pose} />
      </g>
      <path class="figure-rim" d={path} transform={pose} />
      <g transform={lying ? "translate(2 10)" : "translate(6 3)"}>
        <path class="figure-side" d={path} transform={pose} />
      </g>
      <g transform={pose}>
        <path class="figure-face" d={path} />
        <path class="figure-emblem" d={EMBLEMS[colour]} transform={`translate(${emblem.join(" ")}) ${upright} scale(1.1)`} />
      </g>
    </g>
  );
}

/** A figure the size of a letter. Without a label it is decoration. */
export function FigureIcon({ label, ...shape }: FigureProps & { label?: string }) {
  return (
    <svg class={`figure-icon figure-${shape.figure}`} viewBox="-2 -2 108 108" role="img" aria-label={label} aria-hidden={!label}>
      <FigureShape {...shape} />
    </svg>
  );
}
