import { useMemo } from "preact/hooks";
import type { Highlight } from "../../board/Board";
import { colourOf, type Scene } from "../../board/Landscape";
import { seatName } from "../../net/seatName";
import type { Position, ScoreEvent } from "../../net/types";
import { SeatBadge } from "../../ui/SeatBadge";
import { useAfterPaint } from "../../ui/useAfterPaint";
import { useElapsed } from "../../ui/useElapsed";
import { explainScore, t } from "../../words";
import { notableItems, useNews, type Item } from "./news";
import "./log.css";

const TOAST_MS = 3600;
const MOST_TOASTS = 3;

function Line({ item, position }: { item: Item; position: Position }) {
  const colour = colourOf(position, item.seat);
  return (
    <>
      <SeatBadge colour={colour} label={item.event && seatName(position, item.seat)} />
      <span class="line-text">
        {item.text}
        {item.event && <span class="visually-hidden">: </span>}
      </span>
      {item.event && <b class={`line-points seat-${colour}`}>{item.event.points}</b>}
    </>
  );
}

interface ScoreLogProps {
  position: Position;
  /** The part of the final scoring that has been shown. */
  counted: ScoreEvent[];
  onLight: (highlight: Highlight | null) => void;
}

/** Every point with its reason, newest first. A line lights its feature while pointed at or focused. */
export function ScoreLog({ position, counted, onLight }: ScoreLogProps) {
  const darken = () => onLight(null);
  const line = (item: Item) => {
    const light = () => onLight(item.event ?? null);
    const content = <Line item={item} position={position} />;
    if (!item.event) return <div class="line muted">{content}</div>;
    const lighting = { onMouseEnter: light, onFocus: light, onClick: light, onMouseLeave: darken, onBlur: darken };
    return <button class="line" {...lighting}>{content}</button>;
  };
  // A long game has hundreds of lines, too many to draw again at every step of a move.
  const lines = useMemo(() => {
    const played = position.log.flatMap((_, index) => notableItems(position, index));
    const final = counted.map((event, index) => ({ key: `final ${index}`, seat: event.seat, text: explainScore(event), event }));
    const listed = (items: Item[]) => [...items].reverse().map((item) => <li key={item.key}>{line(item)}</li>);
    const heading = (text: string) => <li key={text} class="log-heading"><h3>{text}</h3></li>;
    if (final.length === 0) return listed(played);
    return [heading(t("table.news.finalScoring")), ...listed(final), ...(played.length > 0 ? [heading(t("table.news.duringGame"))] : []), ...listed(played)];
  }, [position.log, counted.length]);
  return (
    <section class="log panel" aria-labelledby="log-title">
      <h2 id="log-title">{t("table.news.title")}</h2>
      {lines.length === 0 && <p class="muted">{t("table.news.empty")}</p>}
      {lines.length > 0 && <ol tabIndex={0}>{lines}</ol>}
    </section>
  );
}

function Toasts({ items, position }: { items: Item[]; position: Position }) {
  const isOver = useElapsed(TOAST_MS);
  const toast = (item: Item) => (
    <p key={item.key} class="toast line panel">
      <Line item={item} position={position} />
    </p>
  );
  return <>{!isOver && items.slice(-MOST_TOASTS).map(toast)}</>;
}

interface AnnouncementsProps extends Scene {
  /** An open log explains the scores already. */
  isLogOpen: boolean;
}

/** The news: for a moment over the board, and in full for a screen reader. */
export function Announcements({ position: latest, kinds, isLogOpen }: AnnouncementsProps) {
  const position = useAfterPaint(latest);
  const bulletins = useNews({ position, kinds });
  const needsToast = (item: Item) => !(isLogOpen && item.event);
  return (
    <>
      <div class="toasts" aria-hidden="true">
        {bulletins.map(({ id, items }) => <Toasts key={id} items={items.filter(needsToast)} position={position} />)}
      </div>
      <div class="visually-hidden" role="log">
        {bulletins.map(({ id, speech }) => <p key={id}>{speech}</p>)}
      </div>
    </>
  );
}
