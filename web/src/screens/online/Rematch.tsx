import { api } from "../../net/api";
import { shelfEntry, shelve } from "../../net/shelf";
import type { Game } from "../../net/useGame";
import { navigate, paths } from "../../router";
import { Button, LinkButton } from "../../ui/Button";
import { words } from "../../words";
import { Problem } from "../page/controls";
import { useTask } from "../page/hooks";

/** Starts the rematch, or finds the one that was started, and moves this browser's tokens to their new seats. */
export async function adoptRematch({ id, token }: Game): Promise<string> {
  const rematch = await api.rematch(id, token);
  const { tokens, host } = shelfEntry(id);
  const moved = rematch.seats.flatMap((seat, index) => {
    const kept = tokens[index + 1];
    return kept ? [[seat, kept] as const] : [];
  });
  shelve(rematch.id, { tokens: Object.fromEntries(moved), host });
  return rematch.id;
}

export function RematchButton({ game }: { game: Game }) {
  const { problem, run } = useTask();
  const { rematch } = game.view;
  if (!game.token) return rematch ? <LinkButton icon="eye" href={paths.game(rematch)}>{words.online.watchRematch}</LinkButton> : null;
  return (
    <>
      <Button tone="primary" icon="rotate" onClick={() => run(async () => navigate(paths.game(await adoptRematch(game))))}>
        {rematch ? words.online.joinRematch : words.online.rematch}
      </Button>
      <Problem text={problem} />
    </>
  );
}
