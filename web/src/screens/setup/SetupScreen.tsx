import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { isPassing, messageOf } from "../../net/http";
import type { SetInfo } from "../../net/types";
import { Button } from "../../ui/Button";
import { shortList, t } from "../../words";
import { Problem } from "../page/controls";
import { useLoaded, useTask, useWindowEvent } from "../page/hooks";
import { setName } from "../page/names";
import { Page, Placeholder } from "../page/Page";
import { lastChoice, openNewGame, rememberChoice, toRequest, withFriend, type Choice, type Purpose } from "./choice";
import { Options } from "./Options";
import { Players } from "./Players";
import { Sets } from "./Sets";
import "./setup.css";

interface SetupProps {
  purpose: Purpose;
  withFriends?: boolean;
}

/** Only the server knows the rules, so it is asked whether the choice can be played. */
function useRefusal(choice: Choice, purpose: Purpose): string | null | undefined {
  const request = { ...toRequest(choice, purpose, 0), names: undefined };
  const ask = () => api.checkGame(request).then(() => null, (error: unknown) => (isPassing(error) ? null : messageOf(error)));
  const refusal = useLoaded(ask, [JSON.stringify(request)]).value;
  return request.seats.join() === "invite" ? t("setup.onlyAGuest") : refusal;
}

/** A set that is no longer offered would have no card to untick. */
function withKnownSets(choice: Choice, offered: SetInfo[]): Choice {
  const known = [...offered.map(({ name }) => name), ...choice.uploads.flatMap(({ sets }) => sets)];
  return { ...choice, sets: choice.sets.filter((name) => known.includes(name)) };
}

function startingChoice({ purpose, withFriends }: SetupProps, offered: SetInfo[]): Choice {
  const choice = withKnownSets(lastChoice(purpose), offered);
  return withFriends ? withFriend(choice) : choice;
}

function SetupForm({ offered, ...props }: SetupProps & { offered: SetInfo[] }) {
  const { purpose } = props;
  const [choice, setChoice] = useState(() => startingChoice(props, offered));
  const change = (changes: Partial<Choice>) =>
    setChoice((current) => {
      rememberChoice(purpose, { ...current, ...changes });
      return { ...current, ...changes };
    });
  const { uploads } = choice;
  // The next change here would otherwise store this tab's files over those made in another.
  useWindowEvent("storage", () => {
    const stored = lastChoice(purpose).uploads;
    if (JSON.stringify(stored) !== JSON.stringify(uploads)) setChoice((current) => withKnownSets({ ...current, uploads: stored }, offered));
  });
  const uploaded = useLoaded(() => Promise.all(uploads.map(({ text }) => api.checkTiles(text).catch(() => []))), [uploads]).value?.flat() ?? [];
  const refusal = useRefusal(choice, purpose);
  const { problem, run } = useTask();

  const isFree = purpose === "free";
  const title = isFree ? t("setup.freeTitle") : t("setup.title");
  const invites = choice.seats.some(({ kind }) => kind === "invite");
  const start = () => {
    rememberChoice(purpose, choice);
    run(() => openNewGame(toRequest(choice, purpose, Math.random())));
  };
  return (
    <Page title={title} class="setup">
      <h1>{title}</h1>
      <div class="setup-columns">
        <Players {...{ choice, change, isFree }} />
        <Sets sets={[...offered, ...uploaded]} {...{ choice, change }} />
        <Options {...{ choice, change, isFree }} />
      </div>
      <div class="setup-start panel">
        <Problem text={refusal ?? problem} />
        {!(refusal ?? problem) && <p class="muted">{t("setup.summary", { count: choice.seats.length, sets: shortList(choice.sets.map(setName)) })}</p>}
        <Button tone="primary" large icon={invites ? "share" : "play"} disabled={Boolean(refusal)} onClick={start}>
          {isFree ? t("setup.startFree") : invites ? t("setup.startAndInvite") : t("setup.start")}
        </Button>
      </div>
    </Page>
  );
}

export function SetupScreen(props: SetupProps) {
  const { value, problem } = useLoaded(api.sets, []);
  return value ? <SetupForm offered={value} {...props} /> : <Placeholder problem={problem} />;
}
