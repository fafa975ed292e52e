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
  /** The top of the scale; by default a round number above the highest value. */
  max?: number;
  format?: (value: number) => string;
  /** The index of a value to mark with an upright line. */
  cursor?: number;
  /** Dots on the lines, which take their colour from a class. */
  markers?: { index: number; value: number; class: string }[];
  onPick?: (index: number) => void;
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
export function LineChart({ label, series, max = roundTop(series), format = String, cursor, markers, onPick }: ChartProps) {
  const last = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * index) / last;
  const y = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / max;
  const pick = (event: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * WIDTH - PLOT.left) / (PLOT.right - PLOT.left);
    onPick?.(Math.round(Math.min(1, Math.max(0, share)) * last));
  };
  return (
    <svg class="chart" viewBox={[0, 0, WIDTH, HEIGHT].join(" ")} role="img" aria-label={label} onClick={pick}>
      {GRID.map((share) => (
        <g key={share}>
          <line class="chart-grid" x1={PLOT.left} x2={PLOT.right} y1={y(max * share)} y2={y(max * share)} />
          <text x={PLOT.left - 6} y={y(max * share) + 4}>{format(max * share)}</text>
        </g>
      ))}
      {cursor !== undefined && <line class="chart-cursor" x1={x(cursor)} x2={x(cursor)} y1={PLOT.top} y2={PLOT.bottom} />}
      {series.map(({ colour, values }) => (
        <g key={colour} class={`seat-${colour}`}>
          <polyline points={values.flatMap((value, index) => [x(index), y(value)]).join(" ")} />
          <path d={EMBLEMS[colour]} transform={`translate(${[x(values.length - 1), y(values.at(-1) ?? 0)].join(" ")}) scale(.65)`} />
        </g>
      ))}
      {markers?.map((marker) => (
        <circle key={marker.index} class={`chart-marker ${marker.class}`} cx={x(marker.index)} cy={y(marker.value)} r="4" />
      ))}
    </svg>
  );
}
