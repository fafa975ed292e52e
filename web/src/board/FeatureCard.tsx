import { seatName } from "../net/seatName";
import type { FeatureInfo, Position } from "../net/types";
import { SeatBadge } from "../ui/SeatBadge";
import { words } from "../words";
import type { Point } from "./geometry";
import { colourOf } from "./Landscape";

const CARD = { width: 240, height: 110, gap: 18 };

export function describeFeature(position: Position, feature: FeatureInfo): string {
  const { board, score } = words.table;
  const owners = board.owners(feature.owners.map((seat) => seatName(position, seat)));
  return `${score.explain(feature.worth)}. ${board.worth(feature)}. ${owners}.`;
}

interface FeatureCardProps {
  position: Position;
  feature: FeatureInfo;
  /** On the screen, within a board of this size. */
  pointer: Point;
  room: { width: number; height: number };
}

/** What a feature is, what it is worth and who holds it, beside the pointer and inside the board. */
export function FeatureCard({ position, feature, pointer, room }: FeatureCardProps) {
  const { board, score } = words.table;
  const left = Math.max(4, Math.min(pointer.x + CARD.gap, room.width - CARD.width - 4));
  const place = pointer.y > CARD.height * 2 ? { bottom: room.height - pointer.y + CARD.gap } : { top: pointer.y + CARD.gap };
  return (
    <div class="feature-card panel" style={{ left, ...place }} aria-hidden="true">
      <strong>{score.explain(feature.worth)}</strong>
      <span>{board.worth(feature)}</span>
      {feature.owners.length > 0 && (
        <span class="row muted">
          {feature.owners.map((seat) => <SeatBadge key={seat} colour={colourOf(position, seat)} />)}
          {board.owners(feature.owners.map((seat) => seatName(position, seat)))}
        </span>
      )}
    </div>
  );
}
