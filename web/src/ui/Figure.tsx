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
    path: "M50 3a18 18 0 0 1 11 32C72 37 86 44 88 54c1 7-8 8-20 3 2 11 12 21 13 31q0 4-4 4H61q-3 0-4-3c-2-8-4-14-7-14s-5 6-7 14q-1 3-4 3H23q-4 0-4-4c1-10 11-20 13-31-12 5-21 4-20-3 2-10 16-17 27-19A18 18 0 0 1 50 3z",
    emblem: [50, 55],
  },
  big: {
    path: "M50 2a17 17 0 0 1 11 30l17 4 3-13c2-9 16-7 16 3-1 20-7 29-26 30 3 11 13 22 14 32q0 4-4 4H63q-3 0-4-3c-3-7-5-12-9-12s-6 5-9 12q-1 3-4 3H19q-4 0-4-4c1-10 11-21 14-32C10 55 4 46 3 26c0-10 14-12 16-3l3 13 17-4A17 17 0 0 1 50 2z",
    emblem: [50, 55],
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
  mayor: {
    path: "M38 3h24q3 0 3 3v11h6q4 3 0 7h-8q0 7-5 11c12 2 24 8 27 18 1 6-6 7-15 4 8 4 13 11 12 18q-1 7-8 9l4 4q1 4-4 4H58q-3 0-3-4l-5-14-5 14q0 4-3 4H26q-5 0-4-4l4-4q-7-2-8-9c-1-7 4-14 12-18-9 3-16 2-15-4 3-10 15-16 27-18q-5-4-5-11h-8q-4-4 0-7h6V6q0-3 3-3z",
    emblem: [50, 55],
  },
  wagon: {
    path: "M17 28q16-14 33-8 17-6 33 8 4 14 1 28h8q3 0 3 3v6q0 3-3 3h-7a15 15 0 1 1-27 9H42a15 15 0 1 1-27-9H8q-3 0-3-3v-6q0-3 3-3h8q-3-14 1-28z",
    emblem: [50, 48],
  },
  shepherd: {
    path: "M43 6q13 4 14 18 0 7-5 11l14 8h6V20c0-17 23-19 24-2q0 8-6 9-4-1-2-7c0-6-8-6-8 1v68q0 3-3 3h-2q-3 0-3-3V55H61l7 33q0 4-4 4H20q-4 0-4-4c3-16 4-42 18-53q-5-4-5-11Q30 10 43 6z",
    emblem: [42, 64],
  },
  barn: {
    path: "M50 10l27 13 17 27q1 4-3 4h-6v34q0 4-4 4H19q-4 0-4-4V54H9q-4 0-3-4l17-27z",
    emblem: [50, 56],
  },
};

interface FigureProps {
  figure: Figure;
  colour: Colour;
  /** On its side, as a farmer. */
  lying?: boolean;
}

/** `side` is the offset at which the thickness of the wood shows. */
const POSES = {
  standing: { face: "", side: "translate(5 2)", emblem: "" },
  lying: { face: "translate(0 8) scale(1 .88) rotate(-72 50 50)", side: "translate(1 9)", emblem: "rotate(72)" },
};

/** A painted wooden figure in a box 100 units wide, for use inside an SVG. */
export function FigureShape({ figure, colour, lying }: FigureProps) {
  const { path, emblem } = SILHOUETTES[figure];
  const pose = POSES[lying ? "lying" : "standing"];
  const side = `${pose.side} ${pose.face}`;
  return (
    <g class={`figure seat-${colour}`}>
      {!lying && <ellipse class="figure-shadow" cx="58" cy="94" rx="44" ry="11" />}
      <path class="figure-rim figure-rim-side" d={path} transform={side} />
      <path class="figure-rim" d={path} transform={pose.face} />
      <path class="figure-side" d={path} transform={side} />
      <path class="figure-face" d={path} transform={pose.face} />
      <path class="figure-emblem" d={EMBLEMS[colour]} transform={`${pose.face} translate(${emblem.join(" ")}) ${pose.emblem}`} />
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
