import { navigate, route } from "../../app/router";
import { t } from "../../i18n";
import { call } from "../../transport";
import { Button, useAction } from "../../ui";
import { importGame } from "../games/importGame";

/** For a game that came in a link, and is only on view. */
export function KeepButton({ id, ply }: { id: string; ply: number }) {
  const [keep, busy] = useAction(async () => {
    const { page } = route.peek();
    const kept = await importGame(new Blob([await call("record", { id })]));
    navigate(`#/${page}/${kept}/${ply}`, { replace: true });
  });
  return (
    <Button icon="list" disabled={busy} onClick={keep}>
      {t("replay.keep")}
    </Button>
  );
}
