// The player's tile files: made in the editor or uploaded, then edited or removed.
import { useState } from "preact/hooks";
import { api } from "../../net/api";
import type { SetInfo } from "../../net/types";
import { Button, IconButton } from "../../ui/Button";
import { list, t } from "../../words";
import { draftOf, type Draft } from "../editor/draft";
import { Editor, type MadeFile } from "../editor/Editor";
import { TileFormat } from "../editor/TileFormat";
import { dropDraft, storedDraft } from "../editor/useDraft";
import { FileButton, Problem } from "../page/controls";
import { decodeText, fileFault } from "../page/files";
import { useTask } from "../page/hooks";
import { Removal } from "../page/Removal";
import type { ChoiceProps, Upload } from "./choice";
import { displacedBy, withFile, withoutFiles } from "./uploads";

export function OwnTiles({ sets, choice, change }: ChoiceProps & { sets: SetInfo[] }) {
  const { problem, run } = useTask();
  const [note, setNote] = useState<string>();
  const [editing, setEditing] = useState<{ file: string; first: Draft | null }>();
  const [showsFormat, setShowsFormat] = useState(false);
  const [doomed, setDoomed] = useState<Upload>();
  /** Whatever is done next clears what was said of the last thing. */
  const act = (work: () => unknown) => {
    setNote(undefined);
    run(async () => await work());
  };
  const add = async ({ name, text, replaces }: MadeFile) => {
    const added = await api.checkTiles(text).catch((error: unknown) => Promise.reject(fileFault(name, error)));
    const file = { name, text, sets: added.map((set) => set.name) };
    const old = displacedBy(file, choice.uploads).map((each) => each.name);
    change(withFile({ ...choice, sets: choice.sets.filter((set) => set !== replaces) }, file, added, sets));
    old.forEach(dropDraft);
    if (old.some((each) => each !== editing?.file)) setNote(t("editor.replaced", { file: name, old: list(old) }));
  };
  const upload = async (file: File) => add({ name: file.name, text: decodeText(new Uint8Array(await file.arrayBuffer())) });
  const edit = async ({ name, text }: Upload) => setEditing({ file: name, first: storedDraft(name) ?? draftOf(await api.fileParts(text)) });
  const remove = (file: Upload) => {
    change(withoutFiles(choice, [file], sets));
    dropDraft(file.name);
  };
  return (
    <>
      {choice.uploads.map((file) => (
        <div key={file.name} class="setup-file">
          <span class="one-line">{file.name}</span>
          <IconButton tone="quiet" icon="edit" label={t("editor.editFile", { file: file.name })} onClick={() => act(() => edit(file))} />
          <IconButton tone="quiet" icon="trash" label={t("setup.removeFile", { file: file.name })} onClick={() => setDoomed(file)} />
        </div>
      ))}
      <p class="small-print">{t("setup.ownAbout")}</p>
      <div class="row">
        <Button icon="edit" onClick={() => act(() => setEditing({ file: "", first: storedDraft("") }))}>{t("editor.title")}</Button>
        <FileButton label={t("setup.upload")} onFile={(file) => act(() => upload(file))} />
        <Button tone="quiet" icon="help" onClick={() => setShowsFormat(true)}>{t("editor.format.open")}</Button>
      </div>
      <Problem text={problem} />
      {note && <p role="status">{note}</p>}
      {editing && <Editor {...editing} sets={sets} files={choice.uploads.map(({ name }) => name)} onUse={add} onClose={() => setEditing(undefined)} />}
      {doomed && <Removal title={t("setup.removeFile", { file: doomed.name })} warning={t("editor.lossWarning")} onRemove={() => act(() => remove(doomed))} onClose={() => setDoomed(undefined)} />}
      {showsFormat && <TileFormat onClose={() => setShowsFormat(false)} />}
    </>
  );
}
