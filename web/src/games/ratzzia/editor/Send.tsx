import { useState } from "preact/hooks";
import { host } from "#host";
import { navigate } from "../../../app/router";
import { publicLink, site } from "../../../app/site";
import { t } from "../../../i18n";
import { Button, Dialog, Note, Qr, ShareLink, useLoad } from "../../../ui";
import type { SavedBoard } from "../savedBoards";
import { TextField } from "./fields";
import { boardHash, pastedHash } from "./link";

/** With `compact`, it shows only its icon. */
export function SendButton({ board: { toml }, compact }: { board: SavedBoard; compact?: boolean }) {
  const [open, setOpen] = useState(false);
  const words = t("editor.send");
  return (
    <>
      <Button icon="link" label={compact ? words : undefined} disabled={!toml} onClick={() => setOpen(true)}>
        {!compact && words}
      </Button>
      {open && toml && <SendDialog toml={toml} onClose={() => setOpen(false)} />}
    </>
  );
}

function SendDialog({ toml, onClose }: { toml: string; onClose: () => void }) {
  const { data: hash } = useLoad(() => boardHash(toml), [toml]);
  const link = hash && publicLink(hash);
  return (
    <Dialog title={t("editor.sendTitle")} class="send-board" onClose={onClose}>
      {link && (
        <>
          <Qr link={link}>
            <Note icon="warning">{t("editor.noQr")}</Note>
          </Qr>
          <ShareLink link={link} />
          <p>{t("editor.sendHow")}</p>
          {host.hasServer && site.value?.local_only && <Note icon="warning">{t("editor.sendLocal")}</Note>}
        </>
      )}
    </Dialog>
  );
}

/** For a link that leads to another Ratz, or that a phone opens in its browser and not in the installed app. */
export function PasteButton() {
  const [text, setText] = useState<string | null>(null);
  const paste = (pasted: string) => {
    const hash = pastedHash(pasted);
    if (hash) navigate(hash);
    else setText(pasted);
  };
  return (
    <>
      <Button icon="link" onClick={() => setText("")}>
        {t("editor.paste")}
      </Button>
      {text !== null && (
        <Dialog title={t("editor.paste")} class="editor" onClose={() => setText(null)}>
          <TextField
            autofocus
            label={t("invite.link")}
            value={text}
            fault={text.trim() ? t("editor.notALink") : undefined}
            onChange={paste}
          />
        </Dialog>
      )}
    </>
  );
}
