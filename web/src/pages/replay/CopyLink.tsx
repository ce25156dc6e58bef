import { host } from "#host";
import { packText } from "../../app/packing";
import { route } from "../../app/router";
import { publicLink } from "../../app/site";
import { t } from "../../i18n";
import { call } from "../../transport";
import { errorText } from "../../transport/errors";
import type { State } from "../../transport/wire";
import { Button, copyText, toast, useLoad } from "../../ui";

/** Where others can't reach the table, or it won't last, the link carries the game's record. */
export function CopyLink({ state: { id, on_view }, ply }: { state: State; ply: number }) {
  const carries = !host.hasServer || on_view;
  // Packed beforehand, since Safari lets a page copy only at once after a tap.
  const packed = useLoad(async () => (carries ? packText(await call("record", { id })) : ""), [id]);
  const copyLink = async () => {
    if (packed.error) {
      toast(errorText(packed.error));
      return packed.reload();
    }
    const { page } = route.peek();
    const link = publicLink(carries ? `#/game/${packed.data}/${page}/${ply}` : `#/${page}/${id}/${ply}`);
    toast((await copyText(link)) ? t("replay.copied", { carries }) : link);
  };
  const isPacking = packed.data === undefined && !packed.error;
  return <Button kind="quiet" icon="link" label={t("replay.link")} disabled={isPacking} onClick={copyLink} />;
}
