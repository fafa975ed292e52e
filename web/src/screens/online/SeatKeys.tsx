// The ways back into a seat: its personal link, and issuing it again.
import { useState } from "preact/hooks";
import { personalFragment } from "../../net/personalLink";
import { hasOtherScreens, rightsTo } from "../../net/rights";
import { heldCode, reissueSeat } from "../../net/seating";
import { seatName } from "../../net/seatName";
import { mayLoseTokens, shelve } from "../../net/shelf";
import type { Game } from "../../net/useGame";
import { useShelf } from "../../net/useShelf";
import { paths } from "../../router";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../words";
import { Field, Problem, Select } from "../page/controls";
import { useTask } from "../page/hooks";
import { WhoMustAgree, type GameDialogProps } from "./dialogs";
import { Notice } from "./Notice";
import { PushSwitch } from "./PushSwitch";
import { ShareLink } from "./ShareLink";

export function ReissueDialog({ game, onClose }: GameDialogProps) {
  const { view, seats } = game;
  const rights = rightsTo(view, "reissue");
  const [chosen, setChosen] = useState(rights.find(({ seat }) => !seats.includes(seat ?? 0))?.seat ?? view.you);
  const right = rights.find(({ seat }) => seat === chosen);
  const { busy, problem, run } = useTask();
  // Someone who comes back leaves the list, and the press must not fall on another seat.
  const offered = [...new Set([...rights.map(({ seat }) => seat), chosen])];
  return (
    <Dialog title={t("keys.reissue")} onClose={onClose}>
      <p class="muted">{t("keys.reissueAbout")}</p>
      <Field label={t("online.seat")}>
        <Select value={chosen} options={offered.map((seat) => [seat, seatName(view, seat)])} onChange={setChosen} />
      </Field>
      <WhoMustAgree view={view} right={right} />
      <Problem text={problem} />
      <Button tone="primary" icon="key" disabled={!right || busy} onClick={() => run(() => reissueSeat(game, chosen ?? 0).then(onClose))}>{t("keys.reissueNow")}</Button>
    </Dialog>
  );
}

function VacantSeat({ game, seat }: { game: Game; seat: number }) {
  const { lostSeat } = useShelf(game.id);
  const [isOpen, setOpen] = useState(false);
  const [name, code] = [seatName(game.view, seat), heldCode(game, seat)];
  if (!code) return null;
  const path = `${paths.join(game.id)}#${code}`;
  // This screen has issued its own seat again, and was cut off before it took it back.
  if (lostSeat && game.seats.length === 0) return <Notice icon="key" text={t("keys.ownVacant")}><LinkButton tone="primary" href={path}>{t("keys.takeBack")}</LinkButton></Notice>;
  return (
    <>
      <Notice icon="key" text={t("keys.vacant", { name })}>
        <Button tone="primary" onClick={() => setOpen(true)}>{t("keys.showLink")}</Button>
      </Notice>
      {isOpen && (
        <Dialog title={t("keys.newLink", { name })} onClose={() => setOpen(false)}>
          <ShareLink path={path} label={t("keys.newLink", { name })} about={t("keys.newLinkAbout", { name })} />
        </Dialog>
      )}
    </>
  );
}

function LinkOffer({ game }: { game: Game }) {
  const [isOpen, setOpen] = useState(false);
  const dismiss = () => shelve(game.id, { offersLink: false });
  if (!isOpen) {
    return (
      <Notice icon="key" text={t("keys.offer")} onDismiss={dismiss}>
        <Button onClick={() => setOpen(true)}>{t("keys.keep")}</Button>
      </Notice>
    );
  }
  return (
    <Dialog title={t("keys.keep")} onClose={dismiss}>
      <ShareLink path={paths.game(game.id) + personalFragment(game.id)} label={t("online.links.personal.label")} about={t("keys.keepAbout")} />
      <PushSwitch game={game} />
    </Dialog>
  );
}

export function KeyNotices({ game }: { game: Game }) {
  const { id, view, seats } = game;
  const { offersLink, lostSeat } = useShelf(id);
  const [isWarned, setWarned] = useState(false);
  const vacant = view.players.flatMap((_, index) => (heldCode(game, index + 1) ? [index + 1] : []));
  const isInAddress = seats.length > 0 && mayLoseTokens(id);
  return (
    <>
      {isInAddress && !isWarned && <Notice icon="flag" text={t("online.seatInAddress")} onDismiss={() => setWarned(true)} />}
      {lostSeat && seats.length === 0 && vacant.length === 0 && <Notice icon="key" text={t("keys.lost")} onDismiss={() => shelve(id, { lostSeat: false })} />}
      {vacant.map((seat) => <VacantSeat key={seat} game={game} seat={seat} />)}
      {offersLink && !isInAddress && hasOtherScreens(view) && view.phase !== "over" && <LinkOffer game={game} />}
    </>
  );
}
