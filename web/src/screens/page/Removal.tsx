import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../words";

interface RemovalProps {
  title: string;
  warning: string;
  onRemove: () => void;
  onClose: () => void;
}

/** Asks before something is lost for good. */
export function Removal({ title, warning, onRemove, onClose }: RemovalProps) {
  const remove = () => {
    onClose();
    onRemove();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="form-pair">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button tone="danger" icon="trash" onClick={remove}>{t("home.remove")}</Button>
      </div>
    </Dialog>
  );
}
