import { seatName } from "../../net/seatName";
import type { View } from "../../net/types";
import { words } from "../../words";

function tookTie({ winners, final, players, tieTo }: View): boolean {
  const level = players.filter(({ out }, index) => !out && final?.[index] === final?.[(tieTo ?? 0) - 1]);
  return winners.join() === String(tieTo) && level.length > 1;
}

/** Where the series stands, and how a tie was settled. */
export function SeriesNote({ view }: { view: View }) {
  const { series } = view;
  const sentences = [
    tookTie(view) && words.series.tookTie(seatName(view, view.tieTo)),
    series && (series.winner ? words.series.won(seatName(view, series.winner)) : words.series.game(series.game, series.bestOf)),
    series?.wins.some(Boolean) && words.series.tally(series.wins.map((count, index) => [seatName(view, index + 1), count])),
  ].filter(Boolean);
  return sentences.length > 0 ? <p class="series-note">{sentences.join(" ")}</p> : null;
}
