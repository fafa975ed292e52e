import { adoptRematch } from "../../net/rematch";
import type { Game } from "../../net/useGame";
import { navigate, paths } from "../../router";
import { Button, LinkButton } from "../../ui/Button";
import { words } from "../../words";
import { Problem } from "../page/controls";
import { useTask } from "../page/hooks";

export function RematchButton({ game }: { game: Game }) {
  const { problem, run } = useTask();
  const { rematch, series } = game.view;
  const label = !series?.bestOf ? words.online.rematch : series.winner ? words.series.again : words.series.next;
  if (!game.token) return rematch ? <LinkButton icon="eye" href={paths.game(rematch)}>{words.online.watchRematch}</LinkButton> : null;
  return (
    <>
      <Button tone="primary" icon="rotate" onClick={() => run(async () => navigate(paths.game(await adoptRematch(game.id))))}>
        {rematch ? words.online.joinRematch : label}
      </Button>
      <Problem text={problem} />
    </>
  );
}
