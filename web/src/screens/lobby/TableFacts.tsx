import type { Rules, View } from "../../net/types";
import { words } from "../../words";
import { setName } from "../page/names";

function unusualRules(rules: Rules): string[] {
  return Object.entries(words.setup.options).flatMap(([rule, { name, values }]) => {
    const chosen = values.slice(1).find(([value]) => value === rules[rule as keyof Rules]);
    return chosen ? [`${name}: ${chosen[1]}`] : [];
  });
}

/** What will be played, for those who did not set it up. */
export function TableFacts({ view }: { view: View }) {
  const facts = [
    ...view.sets.map((set) => (view.standins.includes(set) ? words.lobby.standin(setName(set)) : setName(set))),
    ...unusualRules(view.rules),
    ...(view.clock ? [words.lobby.clock(Math.round(view.clock.seconds / 60), view.clock.increment)] : []),
    ...(view.aids ? [] : [words.lobby.noAids]),
  ];
  return <ul class="plain-list row lobby-facts">{facts.map((fact) => <li key={fact} class="pill">{fact}</li>)}</ul>;
}
