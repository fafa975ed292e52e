import { useState } from "preact/hooks";
import type { Level, View } from "../../net/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../words";
import { storedName } from "../../words/names";
import { Field, LevelSelect, Problem, Select } from "../page/controls";
import { useTask } from "../page/hooks";
import { isBot } from "../page/names";
import { openNewGame } from "../setup/choice";

function PlayOnDialog({ position: { id, players, seat: mover }, at, onClose }: { position: View; at: number; onClose: () => void }) {
  const [seat, setSeat] = useState(mover ?? 1);
  const [level, setLevel] = useState<Level>("hard");
  const { problem, run } = useTask();
  const start = () =>
    openNewGame({
      from: { id, at },
      seats: players.map((_, index) => (index + 1 === seat ? "human" : (`bot:${level}` as const))),
      // A person keeps the name in the record, which is not always the one that is shown.
      names: players.map((player, index) => (index + 1 === seat && isBot(player) ? storedName(player.colour) : null)),
      colours: players.map(({ colour }) => colour),
    });
  return (
    <Dialog title={t("review.playOn")} onClose={onClose}>
      <p class="muted">{t("review.playOnAbout")}</p>
      <div class="form-pair">
        <Field label={t("review.playAs")}>
          <Select value={seat} options={players.map(({ name }, index) => [index + 1, name])} onChange={setSeat} />
        </Field>
        <Field label={t("online.level")}>
          <LevelSelect value={level} onChange={setLevel} />
        </Field>
      </div>
      <Problem text={problem} />
      <Button tone="primary" icon="play" onClick={() => run(start)}>{t("setup.start")}</Button>
    </Dialog>
  );
}

export function PlayOn({ position, at }: { position: View; at: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="play" disabled={position.phase === "over"} onClick={() => setOpen(true)}>{t("review.playOn")}</Button>
      {open && <PlayOnDialog position={position} at={at} onClose={() => setOpen(false)} />}
    </>
  );
}
