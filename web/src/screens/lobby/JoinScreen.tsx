import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { shelve } from "../../net/shelf";
import { load, save } from "../../net/storage";
import type { Colour } from "../../net/types";
import { useGame, type Game } from "../../net/useGame";
import { navigate, partsOf, paths } from "../../router";
import { Button, LinkButton } from "../../ui/Button";
import { FigureIcon } from "../../ui/Figure";
import { words } from "../../words";
import { TEASERS } from "../home/landscape";
import { Field, Problem } from "../page/controls";
import { useTask } from "../page/hooks";
import { COLOURS, isBot, NAME_LIMIT } from "../page/names";
import { Page, Placeholder } from "../page/Page";
import { Scene } from "../page/Scene";
import { TableFacts } from "./TableFacts";
import "./lobby.css";

function JoinForm({ game: { id, view }, code }: { game: Game; code: string }) {
  const [name, setName] = useState((load("name") as string | null) ?? "");
  const [wanted, setWanted] = useState<Colour>();
  const { problem, run } = useTask();
  const free = COLOURS.filter((colour) => view.players.every((player) => player.colour !== colour || player.open || isBot(player)));
  const colour = free.find((each) => each === wanted) ?? view.players.find(({ open }) => open)?.colour;
  const join = async () => {
    const { seat, token } = await api.join(id, { code, name: name.trim() || (colour && words.colours[colour]), colour });
    shelve(id, { tokens: { [seat]: token } });
    save("name", name.trim());
    navigate(paths.game(id), { replace: true });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(join);
  };
  return (
    <form class="join-form" onSubmit={submit}>
      <Field label={words.lobby.yourName}>
        <input maxLength={NAME_LIMIT} autocomplete="nickname" value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </Field>
      <div class="form-field" role="group" aria-label={words.lobby.yourColour}>
        <span>{words.lobby.yourColour}</span>
        <div class="join-colours">
          {free.map((each) => (
            <Button key={each} aria-pressed={each === colour} onClick={() => setWanted(each)}>
              <FigureIcon figure="meeple" colour={each} label={words.colours[each]} />
            </Button>
          ))}
        </div>
      </div>
      <Problem text={problem} />
      <Button type="submit" tone="primary" large>{words.lobby.join}</Button>
    </form>
  );
}

export function JoinScreen({ id }: { id: string }) {
  const { game, problem } = useGame(id);
  if (!game) return <Placeholder problem={problem} />;
  const code = partsOf(location).fragment;
  const isSeated = game.seats.length > 0;
  const obstacle = game.view.phase !== "waiting" ? words.lobby.full : code ? null : words.lobby.noCode;
  const seated = game.view.players.filter(({ open }) => !open).map(({ name }) => name);
  return (
    <Page title={words.lobby.invited} class="lobby">
      <div class="panel page-card join-card">
        <Scene scene={TEASERS.free} />
        <div class="lobby-head">
          <h1>{words.lobby.invited}</h1>
          {seated.length > 0 && <p class="muted">{words.lobby.withPlayers(seated)}</p>}
          <TableFacts view={game.view} />
        </div>
        {(isSeated || obstacle) && <p role="status">{isSeated ? words.lobby.alreadySeated : obstacle}</p>}
        {!obstacle && <JoinForm game={game} code={code} />}
        <LinkButton tone={obstacle ? "primary" : "quiet"} icon={isSeated ? "play" : "eye"} href={paths.game(id)}>
          {isSeated ? words.lobby.toTable : words.lobby.watch}
        </LinkButton>
      </div>
    </Page>
  );
}
