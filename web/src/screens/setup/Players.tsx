import { host } from "#host";
import type { Colour, SeatKind } from "../../net/types";
import { Button, IconButton } from "../../ui/Button";
import { FigureIcon } from "../../ui/Figure";
import { Icon } from "../../ui/Icon";
import { t } from "../../words";
import { Select } from "../page/controls";
import { COLOURS, LEVELS, NAME_LIMIT } from "../page/names";
import { NeedsServer } from "../page/NeedsServer";
import { displayName, withSeatAdded, type ChoiceProps, type SeatChoice } from "./choice";

function seatKinds(): [SeatKind, string][] {
  const invite: [SeatKind, string][] = host.hasServer ? [["invite", t("setup.invite")]] : [];
  return [["human", t("setup.human")], ...invite, ...LEVELS.map((level): [SeatKind, string] => [`bot:${level}`, t(`levels.${level}.bot`)])];
}

function aboutKind(kind: SeatKind): string {
  const level = LEVELS.find((each) => kind === `bot:${each}`);
  return level ? t(`levels.${level}.about`) : t("setup.guestName");
}

function SeatRow({ choice: { seats }, change, seat, isFree }: ChoiceProps & { seat: SeatChoice; isFree: boolean }) {
  const number = seats.indexOf(seat) + 1;
  const edit = (changes: Partial<SeatChoice>) => change({ seats: seats.map((each) => (each === seat ? { ...seat, ...changes } : each)) });
  // Whoever had the colour gets this seat's in exchange.
  const paint = (colour: Colour) =>
    change({ seats: seats.map((each) => (each === seat ? { ...each, colour } : each.colour === colour ? { ...each, colour: seat.colour } : each)) });
  return (
    <li class="setup-seat">
      <span class="setup-colour">
        <FigureIcon figure="meeple" colour={seat.colour} />
        <Icon name="down" />
        <Select label={t("setup.playerColour", { number })} value={seat.colour} options={COLOURS.map((each) => [each, t(`colours.${each}`)])} onChange={paint} />
      </span>
      <div class="setup-seat-fields">
        {!isFree && <Select label={t("setup.playerKind", { number })} value={seat.kind} options={seatKinds()} onChange={(kind) => edit({ kind })} />}
        {seat.kind === "human" ? (
          <input
            aria-label={t("setup.playerName", { number })}
            placeholder={t("setup.name")}
            maxLength={NAME_LIMIT}
            autocomplete="off"
            value={seat.name}
            onInput={(event) => edit({ name: event.currentTarget.value })}
          />
        ) : (
          <span class="small-print">{aboutKind(seat.kind)}</span>
        )}
      </div>
      <IconButton
        tone="quiet"
        icon="close"
        label={t("setup.removePlayer", { number })}
        disabled={seats.length === 1}
        onClick={() => change({ seats: seats.filter((each) => each !== seat) })}
      />
    </li>
  );
}

export function Players({ choice, change, isFree }: ChoiceProps & { isFree: boolean }) {
  const { seats } = choice;
  const starter = seats.findIndex(({ colour }) => colour === choice.starter);
  const starters = seats.map((seat, index) => [index, displayName(seat)] as const);
  const add = () => change({ seats: withSeatAdded(seats, seats.at(-1)?.kind ?? "human") });
  return (
    <section class="panel page-card">
      <h2>{t("setup.players")}</h2>
      <ol class="plain-list setup-seats">
        {seats.map((seat, index) => <SeatRow key={index} {...{ choice, change, seat, isFree }} />)}
      </ol>
      <Button icon="plus" disabled={seats.length === COLOURS.length} data-repeats onClick={add}>{t("setup.addPlayer")}</Button>
      <label class="setup-line">
        {t("setup.starter")}
        <Select value={starter} options={[[-1, t("setup.byLot")], ...starters]} onChange={(index) => change({ starter: seats[index]?.colour ?? null })} />
      </label>
      {!host.hasServer && !isFree && <NeedsServer />}
    </section>
  );
}
