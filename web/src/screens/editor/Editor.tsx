// The tile editor: what to start from, the sets of the draft, and saving it.
import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { SetInfo } from "../../net/types";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { t } from "../../words";
import { Field, Problem, Select } from "../page/controls";
import { fileFault } from "../page/files";
import { useTask } from "../page/hooks";
import { setName } from "../page/names";
import { Removal } from "../page/Removal";
import { SetPicture } from "../setup/SetPicture";
import { draftFromStandIn, emptyDraft, fileOf, freeName, lookOf, type Draft, type DraftSet } from "./draft";
import { layoutsOf } from "./layouts";
import { SetEditor } from "./SetEditor";
import { dropDraft, useDraft } from "./useDraft";
import "./editor.css";

/** It leaves room for a tile's number after it. */
const LONGEST_SET_NAME = 34;

export interface MadeFile {
  name: string;
  text: string;
  replaces?: string | undefined;
}

interface EditorProps {
  /** The name of the file that is edited, or empty for a new one. */
  file: string;
  first: Draft | null;
  /** All that set-up has. */
  sets: SetInfo[];
  files: string[];
  /** It may refuse the file. */
  onUse: (file: MadeFile) => Promise<void>;
  onClose: () => void;
}

function Beginnings({ sets, onBegin }: { sets: SetInfo[]; onBegin: (draft: Draft) => void }) {
  const { problem, run } = useTask();
  const taken = sets.map(({ name }) => name);
  const copy = async (name: string) => {
    const [standIn] = await api.setParts(name);
    if (standIn) onBegin(draftFromStandIn(standIn, taken));
  };
  return (
    <>
      <p>{t("editor.beginAbout")}</p>
      <div class="editor-beginnings">
        {sets.filter(({ standin, builtin }) => standin && builtin).map((set) => (
          <button key={set.name} class="set-card" onClick={() => run(() => copy(set.name))}>
            <SetPicture set={set} />
            <span class="set-text"><strong>{setName(set.name)}</strong></span>
          </button>
        ))}
      </div>
      <Button icon="plus" onClick={() => onBegin(emptyDraft(taken))}>{t("editor.beginEmpty")}</Button>
      <Problem text={problem} />
    </>
  );
}

function SetSettings({ set, onChange }: { set: DraftSet; onChange: (set: DraftSet) => void }) {
  const asName = (typed: string) => typed.normalize("NFD").replace(/\s/g, "-").replace(/[^a-z\d.-]|^[^a-z]+/gi, "");
  return (
    <details class="editor-settings">
      <summary>{t("editor.settings", { name: set.name, count: set.tiles.reduce((sum, { count }) => sum + count, 0) })}</summary>
      <Field label={t("editor.name")}>
        <input value={set.name} maxLength={LONGEST_SET_NAME} autocapitalize="off" onInput={({ currentTarget }) => onChange({ ...set, name: asName(currentTarget.value) })} />
      </Field>
      <Field label={t("editor.rules")}>
        <textarea rows={4} value={set.settings} spellcheck={false} autocapitalize="off" placeholder="bonus garden=3" onInput={({ currentTarget }) => onChange({ ...set, settings: currentTarget.value })} />
      </Field>
    </details>
  );
}

function Sets({ draft, onChange }: { draft: Draft; onChange: (draft: Draft) => void }) {
  const [index, setIndex] = useState(0);
  const set = draft.sets[index];
  if (!set) return null;
  const change = (changed: DraftSet) => onChange({ ...draft, sets: draft.sets.map((each) => (each === set ? changed : each)) });
  return (
    <>
      {draft.sets.length > 1 && <Select label={t("editor.set")} value={index} options={draft.sets.map(({ name }, each) => [each, name])} onChange={setIndex} />}
      <SetSettings set={set} onChange={change} />
      <SetEditor key={index} set={set} look={lookOf(draft, set)} onChange={change} />
    </>
  );
}

export function Editor({ file, first, sets, files, onUse, onClose }: EditorProps) {
  const { draft, change, undo } = useDraft(file, first);
  const { problem, run } = useTask();
  const [isRestarting, setRestarting] = useState(false);
  const write = async (whole: Draft): Promise<MadeFile> => {
    const name = file || `${freeName(whole.sets[0]?.name ?? "", files.map((each) => each.replace(/\.tiles$/, "")))}.tiles`;
    const text = await fileOf(whole, async (sketch, look) => (await layoutsOf(sketch, look))[0]?.parts ?? "");
    await api.checkTiles(text).catch((error: unknown) => Promise.reject(fileFault(name, error)));
    return { name, text, replaces: whole.replaces };
  };
  const save = async (whole: Draft) => {
    const { name, text } = await write(whole);
    download(new Blob([text], { type: "text/plain" }), name);
  };
  const use = async (whole: Draft) => {
    await onUse(await write(whole));
    dropDraft(file);
    onClose();
  };
  return (
    <Dialog wide title={t("editor.title")} onClose={onClose}>
      {draft ? <Sets draft={draft} onChange={change} /> : <Beginnings sets={sets} onBegin={change} />}
      {(draft ?? undo) && (
        <div class="editor-foot">
          <Problem text={problem} />
          <IconButton icon="undo" label={t("editor.undo")} disabled={!undo} data-repeats onClick={undo} />
          {draft && !file && <IconButton icon="tiles" label={t("editor.restart")} onClick={() => setRestarting(true)} />}
          {draft && <Button icon="download" class="editor-save" onClick={() => run(() => save(draft))}><span>{t("editor.save")}</span></Button>}
          {draft && <Button tone="primary" icon="check" onClick={() => run(() => use(draft))}>{t("editor.use")}</Button>}
        </div>
      )}
      {isRestarting && <Removal title={t("editor.restart")} warning={t("editor.lossWarning")} onRemove={() => change(null)} onClose={() => setRestarting(false)} />}
    </Dialog>
  );
}
