import "./lobby.css";
import { publicLink, site } from "../../app/site";
import { t } from "../../i18n";
import { callTwice } from "../../transport";
import type { State } from "../../transport/wire";
import { Failure, Loading, Note, Qr, ShareLink, useLoad } from "../../ui";

function LocalOnly() {
  if (!site.value?.local_only) return null;
  const parts = t("invite.local_only").split(/(ratz serve --lan)/);
  return (
    <Note icon="warning">
      {parts.map((part, index) =>
        index === 1 ? (
          <code key={part} class="command">
            {part}
          </code>
        ) : (
          part
        ),
      )}
    </Note>
  );
}

/** Three ways to the same table: a QR code, a code to read out, and a link. */
export function Invitation({ state }: { state: State }) {
  const link = publicLink(`#/t/${state.id}`);
  const address = publicLink("").replace(/^https?:\/\/|\/$/g, "");
  return (
    <div class="stack">
      <LocalOnly />
      <div class="invitation">
        <Qr link={link} />
        {!state.is_over && (
          <div>
            <p class="invite-code">{state.code.replace(/(\d{4})(?=\d)/g, "$1 ")}</p>
            <p class="soft">{t("invite.code", { address })}</p>
          </div>
        )}
      </div>
      <ShareLink link={link} />
    </div>
  );
}

/** Moves this device's seats to another or, with `seat`, invites that seat's person back. */
export function PrivateLink({ id, seat, note }: { id: string; seat?: number; note?: string }) {
  const { data, error, reload } = useLoad(() => callTwice("transfer", { id, seat }), [id, seat]);
  if (!data) return error ? <Failure error={error} onRetry={reload} /> : <Loading />;
  const link = publicLink(`#/claim/${id}/${data.key}`);
  return (
    <>
      <LocalOnly />
      <div class="invitation">
        <Qr link={link} />
        <p>{note ?? t("invite.private")}</p>
      </div>
      <ShareLink link={link} />
    </>
  );
}
