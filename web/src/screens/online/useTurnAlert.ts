import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../net/useGame";
import { readPreference } from "../../ui/usePreference";
import { words } from "../../words";
import { useTitle } from "../page/hooks";
import { isBot } from "../page/names";

export const SOUND_PREFERENCE = "turn-sound";
const CHIME_HZ = [659, 988];

let audio: AudioContext | undefined;

export function chime(): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  CHIME_HZ.forEach((frequency, index) => {
    const start = context.currentTime + 0.13 * index;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

function callToAct({ view, seats }: Game): string | undefined {
  if (view.rematch) return words.online.rematchBegun;
  if (view.proposal?.waitingFor.some((seat) => seats.includes(seat))) return words.online.yourAnswer;
  const mover = view.players[(view.seat ?? 0) - 1];
  const mine = mover && !isBot(mover) && seats.includes(view.seat ?? 0);
  return mine && !view.paused ? words.online.yourTurn : undefined;
}

/** Says in the tab's title that the table is waiting for this screen. */
export function useTurnTitle(game: Game): void {
  const call = callToAct(game);
  useTitle(call ? `● ${call}` : game.view.players.map(({ name }) => name).join(", "));
}

/** Says it with a chime, if that is wanted. */
export function useTurnChime(game: Game): void {
  const call = callToAct(game);
  const before = useRef(call);
  useEffect(() => {
    if (call && !before.current && readPreference(SOUND_PREFERENCE)) chime();
    before.current = call;
  }, [call]);
}
