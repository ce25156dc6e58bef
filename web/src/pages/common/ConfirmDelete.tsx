import { t } from "../../i18n";
import { Button, Dialog } from "../../ui";

interface ConfirmDeleteProps {
  title: string;
  text: string;
  onDelete: () => void;
  onClose: () => void;
}

export function ConfirmDelete({ title, text, onDelete, onClose }: ConfirmDeleteProps) {
  const confirm = () => {
    onClose();
    onDelete();
  };
  return (
    <Dialog guarded title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <Button onClick={onClose}>{t("app.cancel")}</Button>
        <Button kind="danger" icon="trash" onClick={confirm}>
          {t("games.delete")}
        </Button>
      </div>
    </Dialog>
  );
}
