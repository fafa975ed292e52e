import { useKeys } from "../../board/keys";
import { parseMove } from "../../board/moves";
import type { Review, View } from "../../net/types";
import { Button, IconButton } from "../../ui/Button";
import { words } from "../../words";
import { isMistake } from "./describe";
import { WinChart } from "./WinChart";

interface TimelineProps {
  view: View;
  review: Review;
  stops: number[];
  at: number;
  onGo: (at: number) => void;
  /** While a move is being tried, the keys belong to the board. */
  hasKeys: boolean;
}

/** Tiles laid by a player up to and including this log entry's. */
export function moveNumber({ log }: View, at: number): number {
  const laid = log.slice(0, at + 1).filter(({ tile }) => tile !== null).length;
  return laid + Number(parseMove(log[at]?.move ?? "").type === "draw");
}

export function Timeline({ view, review, stops, at, onGo, hasKeys }: TimelineProps) {
  const place = stops.indexOf(at);
  const last = stops.length - 1;
  const goTo = (wanted: number) => () => onGo(stops[wanted] ?? at);
  const mistakes = review.moves.filter(isMistake).map(({ index }) => index).sort((a, b) => a - b);
  const nextMistake = () => onGo(mistakes.find((index) => index > at) ?? mistakes[0] ?? at);
  useKeys(hasKeys ? { ArrowLeft: goTo(place - 1), ArrowRight: goTo(place + 1), Home: goTo(0), End: goTo(last), m: nextMistake } : {});
  return (
    <>
      <section class="review-chart">
        <div class="review-heading">
          <h2>{words.review.chartTitle}</h2>
          <span class="small-print" data-done={review.done}>{!review.done && words.review.progress(review.moves.length, review.total)}</span>
        </div>
        <WinChart view={view} moves={review.moves} stops={stops} at={at} onPick={onGo} />
      </section>
      <div class="review-steps" data-repeats>
        <input
          type="range"
          min={0}
          max={last}
          value={place}
          aria-label={words.review.slider}
          aria-valuetext={place === last ? words.review.last : words.review.move(moveNumber(view, at))}
          onKeyDown={(event) => event.key === "m" && nextMistake()}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)()}
        />
        <IconButton icon="first" label={words.review.first} onClick={goTo(0)} />
        <IconButton icon="back" label={words.review.previous} onClick={goTo(place - 1)} />
        <IconButton icon="next" label={words.review.next} onClick={goTo(place + 1)} />
        <IconButton icon="last" label={words.review.last} onClick={goTo(last)} />
        <Button disabled={mistakes.length === 0} onClick={nextMistake}>{words.review.nextMistake}</Button>
      </div>
    </>
  );
}
