import type { Colour } from "../net/types";
import "./figure.css";

/** Each seat's emblem, about 0,0 and some 20 units wide, so that seats differ by more than colour. */
export const EMBLEMS: Record<Colour, string> = {
  red: "M0-8.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z",
  blue: "M-7.5-7.5h15v15h-15z",
  yellow: "M0-10L10 7.5h-20z",
  green: "M0-11L9 0 0 11-9 0z",
  black: "M0-11l3.1 7 7.6.8-5.7 5.1 1.6 7.5L0 5.6l-6.6 3.8L-5 1.9l-5.7-5.1 7.6-.8z",
  pink: "M0 9.5C-15-1-7-13 0-5 7-13 15-1 0 9.5z",
};

/** A disc in the seat's colour with its emblem. Without a label it is decoration. */
export function SeatBadge({ colour, label }: { colour: Colour; label?: string }) {
  return (
    <svg class={`seat-badge seat-${colour}`} viewBox="-20 -20 40 40" role="img" aria-label={label} aria-hidden={!label}>
      <circle r="18.5" />
      <path d={EMBLEMS[colour]} />
    </svg>
  );
}
