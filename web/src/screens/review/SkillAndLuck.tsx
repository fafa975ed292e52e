import type { Review, View } from "../../net/types";
import { SeatBadge } from "../../ui/SeatBadge";
import { words } from "../../words";

export function SkillAndLuck({ view, review, onGo }: { view: View; review: Review; onGo: (at: number) => void }) {
  const worstMove = (index: number) => {
    const move = review.moves.find((each) => each.index === index);
    if (!move) return null;
    const label = `${words.review.move(move.number)}: ${words.review.grades[move.grade]}`;
    return <button key={index} class={`review-chip grade-${move.grade}`} aria-label={label} title={label} onClick={() => onGo(index)}>{move.number}</button>;
  };
  const row = ({ seat, averageLoss, luck, worst }: Review["players"][number]) => {
    const player = view.players[seat - 1];
    return player && (
      <tr key={seat}>
        <th scope="row" class="one-line"><SeatBadge colour={player.colour} /> {player.name}</th>
        <td>{averageLoss.toFixed(2)}</td>
        <td>{words.review.signed(luck)}</td>
        <td>{worst.slice(0, 3).map(worstMove)}</td>
      </tr>
    );
  };
  if (review.moves.length === 0 || review.players.length === 0) return null;
  return (
    <section class="review-section">
      <h2>{words.review.players}</h2>
      <table class="review-players">
        <thead>
          <tr>
            <td />
            {[words.review.averageLoss, words.review.luck, words.review.worst].map((title) => <th key={title} scope="col">{title}</th>)}
          </tr>
        </thead>
        <tbody>{review.players.map(row)}</tbody>
      </table>
      <p class="small-print">{words.review.playersAbout}</p>
    </section>
  );
}
