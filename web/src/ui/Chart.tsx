import type { Colour } from "../net/types";
import { EMBLEMS } from "./SeatBadge";
import "./chart.css";

export interface Series {
  colour: Colour;
  values: number[];
}

interface ChartProps {
  label: string;
  series: Series[];
}

const WIDTH = 420;
const HEIGHT = 170;
const PLOT = { left: 40, right: WIDTH - 14, top: 12, bottom: HEIGHT - 12 };
const GRID = [0, 0.25, 0.5, 0.75, 1];

function roundTop(series: Series[]): number {
  const highest = Math.max(1, ...series.flatMap(({ values }) => values));
  return Math.ceil(highest / 20) * 20;
}

/** One line for each seat, from zero up, ending in the seat's emblem. */
export function LineChart({ label, series }: ChartProps) {
  const max = roundTop(series);
  const last = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * index) / last;
  const y = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / max;
  return (
    <svg class="chart" viewBox={[0, 0, WIDTH, HEIGHT].join(" ")} role="img" aria-label={label}>
      {GRID.map((share) => (
        <g key={share}>
          <line class="chart-grid" x1={PLOT.left} x2={PLOT.right} y1={y(max * share)} y2={y(max * share)} />
          <text x={PLOT.left - 6} y={y(max * share) + 4}>{max * share}</text>
        </g>
      ))}
      {series.map(({ colour, values }) => (
        <g key={colour} class={`seat-${colour}`}>
          <polyline points={values.flatMap((value, index) => [x(index), y(value)]).join(" ")} />
          <path d={EMBLEMS[colour]} transform={`translate(${[x(values.length - 1), y(values.at(-1) ?? 0)].join(" ")}) scale(.65)`} />
        </g>
      ))}
    </svg>
  );
}
