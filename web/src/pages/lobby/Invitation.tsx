import "./lobby.css";
import { useState } from "preact/hooks";
import { publicLink, site } from "../../app/site";
import { formatList, t } from "../../i18n";
import { namesAt } from "../../table/seats";
import { callTwice } from "../../transport";
import type { LinkOffer, LinkRequest, State } from "../../transport/wire";
import { Failure, Loading, Note, Qr, ShareLink, Toggle, useLoad } from "../../ui";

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

/** Which other games go with a link, and which don't. */
export function otherGames({ tables_moving, tables_staying }: LinkOffer): string {
  const moving = tables_moving > 0 && t("invite.moving", { count: tables_moving });
  const staying = tables_staying > 0 && t("invite.staying", { count: tables_staying });
  return [moving, staying].filter(Boolean).join(" ");
}

function usePrivateLink(id: string, { seat, all_tables }: LinkRequest) {
  return useLoad(async () => {
    const { key } = await callTwice("transfer", { id, seat, all_tables });
    return { link: publicLink(`#/claim/${id}/${key}`), offer: await callTwice("link", { id, key }) };
  }, [id, seat, all_tables]);
}

function PrivateLink({ data, error, reload, note }: ReturnType<typeof usePrivateLink> & { note: string }) {
  if (!data) return error ? <Failure error={error} onRetry={reload} /> : <Loading />;
  return (
    <>
      <LocalOnly />
      <div class="invitation">
        <Qr link={data.link} />
        <p>
          {note} {otherGames(data.offer)}
        </p>
      </div>
      <ShareLink link={data.link} />
    </>
  );
}

/** Hands one seat on, or invites its person back. */
export function SeatLink({ id, seat, name }: { id: string; seat: number; name?: string }) {
  return <PrivateLink {...usePrivateLink(id, { seat })} note={t("seat.invite_note", { name })} />;
}

/** Moves all of this device's seats to another. */
export function DeviceLink({ state: { id, seats, you } }: { state: State }) {
  const [all, setAll] = useState(false);
  const loaded = usePrivateLink(id, { all_tables: all });
  const [hasChoice, setHasChoice] = useState(false);
  if (loaded.data?.offer.tables_staying && !hasChoice) setHasChoice(true);
  const names = formatList(namesAt(seats, you.seats));
  return (
    <>
      {hasChoice && <Toggle label={t("invite.all_games")} icon="list" checked={all} onChange={setAll} />}
      <PrivateLink {...loaded} note={t("invite.private", { names })} />
    </>
  );
}
