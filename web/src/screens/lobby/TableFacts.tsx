import { colourOf } from "../../board/Landscape";
import { seatName } from "../../net/seatName";
import type { Rules, View } from "../../net/types";
import { words } from "../../words";
import { setName } from "../page/names";

function unusualRules(rules: Rules): string[] {
  return Object.entries(words.setup.options).flatMap(([rule, { name, values }]) => {
    const chosen = values.slice(1).find(([value]) => value === rules[rule as keyof Rules]);
    return chosen ? [`${name}: ${chosen[1]}`] : [];
  });
}

function describeClock({ seconds, increment, perMove }: NonNullable<View["clock"]>): string {
  return perMove ? words.lobby.daysAMove(Math.ceil(seconds / 86_400)) : words.lobby.clock(Math.round(seconds / 60), increment);
}

/** What will be played, for those who did not set it up. */
export function TableFacts({ view }: { view: View }) {
  const facts = [
    ...view.sets.map((set) => (view.standins.includes(set) ? words.lobby.standin(setName(set)) : setName(set))),
    ...unusualRules(view.rules),
    ...(view.clock ? [describeClock(view.clock)] : []),
    ...(view.aids ? [] : [words.lobby.noAids]),
    ...(view.hints ? [words.lobby.hints] : []),
    ...(view.series?.bestOf ? [words.series.bestOf(view.series.bestOf)] : []),
    ...(view.tieTo ? [words.series.tieGoesTo(view.players[view.tieTo - 1]?.open ? words.colours[colourOf(view, view.tieTo)] : seatName(view, view.tieTo))] : []),
  ];
  return <ul class="plain-list row lobby-facts">{facts.map((fact) => <li key={fact} class="pill">{fact}</li>)}</ul>;
}
