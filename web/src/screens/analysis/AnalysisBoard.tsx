// A position with the table's panels and aids, on which a move can be played, and a column beside it for whatever studies it.
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Turnable } from "../../board/bearing";
import { Board, type BoardProps } from "../../board/Board";
import { byName } from "../../board/geometry";
import { useComposer } from "../../board/useComposer";
import type { KindInfo, View } from "../../net/types";
import { paths } from "../../router";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { t } from "../../words";
import { RemainingDialog, useSettings, type Settings } from "../table/Aids";
import { Dock } from "../table/Dock";
import { TreasureStacks } from "../table/Players";
import { Standings } from "../table/Standings";
import "../table/table.css";
import "../table/compact.css";
import "./board.css";

interface AnalysisBoardProps extends Pick<BoardProps, "ghosts" | "highlight" | "focus" | "overlay" | "stepKeys"> {
  title: string;
  class?: string;
  /** From `useLine`. */
  position: View;
  kinds: KindInfo[];
  /** Without it the position is only looked at. After false, the move is back in the player's hand. */
  onPlay?: ((move: string) => Promise<boolean>) | undefined;
  /** The column shows the tile in hand, so a small screen needs no dock until a place is picked. */
  showsHand?: boolean;
  children: ComponentChildren;
}

function AidButtons({ position, kinds, settings }: Pick<AnalysisBoardProps, "position" | "kinds"> & { settings: Settings }) {
  const [showsRemaining, setShowsRemaining] = useState(false);
  const toggle = (name: "holes" | "fields") => ({ "aria-pressed": settings[name].checked, onClick: () => settings[name].onChange(!settings[name].checked) });
  return (
    <div class="study-aids tools panel" role="group" aria-label={t("table.tools.aids")}>
      <Button tone="quiet" icon="stack" class="tiles-left" title={t("table.tools.remaining")} aria-label={t("table.tools.tilesLeft", { count: position.tilesLeft })} onClick={() => setShowsRemaining(true)}>
        <b>{position.tilesLeft}</b>
      </Button>
      <IconButton tone="quiet" icon="hole" label={t("table.tools.holes")} {...toggle("holes")} />
      <IconButton tone="quiet" icon="field" label={t("table.tools.fields")} {...toggle("fields")} />
      {showsRemaining && position.aids && (
        <RemainingDialog kinds={kinds} remaining={position.aids.remaining} tilesLeft={position.tilesLeft} onClose={() => setShowsRemaining(false)} />
      )}
    </div>
  );
}

function Layout({ title, class: look = "", position, kinds, onPlay, showsHand, ghosts, overlay, children, ...shown }: AnalysisBoardProps) {
  const play = onPlay ?? (() => Promise.resolve(false));
  const composer = useComposer(onPlay ? position.moves : [], play);
  const settings = useSettings();
  const frame = useRef<HTMLDivElement>(null);
  const kindsByName = useMemo(() => byName(kinds), [kinds]);
  const isOver = position.phase === "over";
  const isMoving = composer.cell !== null || composer.aimed !== null;
  const isDockSpare = showsHand && !isMoving && composer.playableKinds.length === 1 && composer.choices.length === 0;
  const state = isMoving ? "study-moving" : ghosts?.length ? "study-showing" : "";
  return (
    <main class={`study ${state} ${look}`} data-entries={position.log.length}>
      <h1 class="visually-hidden">{title}</h1>
      <div class="study-table">
        <Board
          {...{ position, kinds, composer, frame, ...shown }}
          ghosts={isMoving ? [] : ghosts}
          overlay={!isMoving && overlay}
          holes={settings.holes.checked && !isOver ? position.aids?.holes : undefined}
          fields={settings.fields.checked}
          viewer={position.seat}
        />
        <header class="study-top">
          <LinkButton class="button-square" icon="home" href={paths.home} aria-label={t("common.home")} title={t("common.home")} />
          <Standings view={position} kinds={kindsByName} scores={(isOver && position.final) || position.scores} forecast={isOver ? null : position.final} />
        </header>
        <div ref={frame} class="study-frame">
          {!isOver && <TreasureStacks stacks={position.stacks} />}
          <AidButtons {...{ position, kinds, settings }} />
        </div>
        {onPlay && !isOver && (
          <section class={`dock panel ${isDockSpare ? "study-spare" : ""}`} aria-label={t("table.turn.label")}>
            <Dock game={{ view: position, kinds, seats: [], play }} view={position} composer={composer} tips={settings.tips.checked} remark={undefined} undone={null} reveal={null} />
          </section>
        )}
      </div>
      <div class="study-side">{children}</div>
    </main>
  );
}

export function AnalysisBoard(props: AnalysisBoardProps) {
  return <Turnable byHandOnly><Layout {...props} /></Turnable>;
}
