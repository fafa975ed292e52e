import type { Rules } from "../../net/types";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import { words } from "../../words";
import { Field, Select } from "../page/controls";
import { asTournament, TOURNAMENT_CLOCK, type ChoiceProps } from "./choice";
import { daysAMove } from "./terms";
import { HintsChoice, PaceChoice, SeriesChoice } from "./TermsChoice";

const RULES = Object.keys(words.setup.options) as (keyof Rules)[];
const MINUTES = [1, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS = [0, 2, 5, 10, 15, 30, 60];

function numbers(values: number[]) {
  return values.map((value) => [value, String(value)] as const);
}

function ClockChoice({ choice, change }: ChoiceProps) {
  const { clock } = choice;
  return (
    <div>
      <Switch label={words.setup.clock} checked={clock !== null} onChange={(on) => change({ clock: on ? TOURNAMENT_CLOCK : null })} />
      <p class="small-print">{words.setup.clockAbout}</p>
      <PaceChoice {...{ choice, change }} />
      {clock && !daysAMove(choice) && (
        <div class="form-pair setup-clock">
          <Field label={words.setup.minutes}>
            <Select value={clock.minutes} options={numbers(MINUTES)} onChange={(minutes) => change({ clock: { ...clock, minutes } })} />
          </Field>
          <Field label={words.setup.increment}>
            <Select value={clock.increment} options={numbers(INCREMENTS)} onChange={(increment) => change({ clock: { ...clock, increment } })} />
          </Field>
        </div>
      )}
    </div>
  );
}

function RuleChoice({ choice: { rules }, change, rule }: ChoiceProps & { rule: keyof Rules }) {
  const { name, values } = words.setup.options[rule];
  const choose = (value: string) => change({ rules: { ...rules, [rule]: value } });
  return (
    <label class="setup-line">
      {name}
      <Select value={rules[rule] ?? values[0][0]} options={[...values]} onChange={choose} />
    </label>
  );
}

export function Options({ isFree, ...props }: ChoiceProps & { isFree: boolean }) {
  const { choice, change } = props;
  return (
    <section class="panel page-card setup-options">
      <h2>{words.setup.rules}</h2>
      {RULES.map((rule) => <RuleChoice key={rule} rule={rule} {...props} />)}
      {!isFree && (
        <>
          <div>
            <Switch label={words.setup.aids} checked={choice.aids} onChange={(aids) => change({ aids })} />
            <p class="small-print">{words.setup.aidsAbout}</p>
          </div>
          <HintsChoice {...props} />
          <ClockChoice {...props} />
          <SeriesChoice {...props} />
          <Button icon="trophy" onClick={() => change(asTournament(choice))}>{words.setup.tournament}</Button>
          <p class="small-print">{words.setup.tournamentAbout}</p>
        </>
      )}
    </section>
  );
}
