import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/api";
import { isPassing, messageOf } from "../../net/http";
import type { Review, View } from "../../net/types";
import { pause } from "../../net/waiting";
import { useLoaded } from "../page/hooks";

const POLL_MS = 400;
const RETRY_MS = 2000;

/** The review as far as it is computed, until it is done. */
export function useReview(id: string): { review: Review; problem?: string } {
  const [state, setState] = useState<{ review: Review; problem?: string }>({ review: { done: false, total: 0, moves: [], players: [] } });
  useEffect(() => {
    let wanted = true;
    const follow = async () => {
      while (wanted) {
        try {
          const review = await api.review(id);
          setState({ review });
          if (review.done) return;
          await pause(POLL_MS);
        } catch (error) {
          setState(({ review }) => ({ review, problem: messageOf(error) }));
          if (!isPassing(error)) return;
          await pause(RETRY_MS);
        }
      }
    };
    void follow();
    return () => {
      wanted = false;
    };
  }, [id]);
  return state;
}

/** The position after `at` entries of the log. While that loads, the last one stays, and says where it is. */
export function usePositionAt(whole: View, at: number) {
  const [seen] = useState(() => new Map([[whole.log.length, whole]]));
  const load = async () => {
    const position = seen.get(at) ?? (await api.viewAt(whole.id, at));
    seen.set(at, position);
    return { at, position };
  };
  const { value, problem } = useLoaded(load, [at]);
  const known = seen.get(at);
  return { ...(known ? { at, position: known } : (value ?? { at: whole.log.length, position: whole })), problem };
}

/** The log entries to stop before: every tile laid, every other decision that was judged, and the end. */
export function stopsOf({ log }: View, { moves }: Review): number[] {
  const judged = new Set(moves.map(({ index }) => index));
  return [...log.flatMap(({ tile }, index) => (tile !== null || judged.has(index) ? [index] : [])), log.length];
}
