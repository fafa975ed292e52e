import { Switch } from "../../ui/Switch";
import { words } from "../../words";
import { Select } from "../page/controls";
import { displayName, type ChoiceProps } from "./choice";
import { hasGuest, hasHints, isBetweenPeople, type Terms } from "./terms";

const DAYS = [1, 2, 3, 5, 7, 10, 14];

export function HintsChoice({ choice, change }: ChoiceProps) {
  const choose = (on: boolean) => change(isBetweenPeople(choice) ? { hints: on } : { soloHints: on });
  return (
    <div>
      <Switch label={words.setup.hints} checked={hasHints(choice)} onChange={choose} />
      <p class="small-print">{words.setup.hintsAbout}</p>
    </div>
  );
}

export function PaceChoice({ choice, change }: ChoiceProps) {
  if (!choice.clock || !hasGuest(choice)) return null;
  const options = [[null, words.setup.inOneSitting] as const, ...DAYS.map((days) => [days, words.lobby.daysAMove(days)] as const)];
  return (
    <label class="setup-line setup-clock">
      {words.setup.pace}
      <Select value={choice.days} options={options} onChange={(days) => change({ days })} />
    </label>
  );
}

export function SeriesChoice({ choice, change }: ChoiceProps) {
  const { series } = words;
  if (!isBetweenPeople(choice)) return null;
  const players = choice.seats.map((seat) => [seat.colour, series.toPlayer(displayName(seat))] as const);
  const ties: (readonly [Terms["tieTo"], string])[] = [[null, series.shared], ["second", series.toSecond], ...players];
  return (
    <>
      <label class="setup-line">
        {series.label}
        <Select value={choice.bestOf} options={[[null, series.open], [3, series.bestOf(3)]]} onChange={(bestOf) => change({ bestOf })} />
      </label>
      <label class="setup-line">
        {series.tie}
        <Select value={ties.find(([value]) => value === choice.tieTo)?.[0] ?? null} options={ties} onChange={(tieTo) => change({ tieTo })} />
      </label>
    </>
  );
}
