import "./join.css";
import { navigate, type PageProps } from "../../app/router";
import { gameModule } from "../../games/catalogue";
import { formatList, t } from "../../i18n";
import { Portrait } from "../../table/Portrait";
import { namesAt } from "../../table/seats";
import { callTwice } from "../../transport";
import { Button, Failure, Loading, Note, Page, toast, useAction, useLoad } from "../../ui";
import { otherGames } from "../lobby/Invitation";

/** #/claim/ID/KEY. The key works once, so the page says whose seats it gives, and waits for a tap. */
export function Claim({ args: [id = "", key = ""] }: PageProps) {
  const { data, error, reload } = useLoad(
    () => Promise.all([callTwice("link", { id, key }), callTwice("state", { id })]),
    [id, key],
  );
  const [claim] = useAction(async () => {
    const { moved } = await callTwice("claim", { id, key });
    if (!moved) toast(t("join.own_link"));
    navigate(`#/t/${id}`, { replace: true });
  });
  if (!data) {
    return (
      <Page title={t("menu.device")} scenic class="narrow">
        {error ? <Failure error={error} onRetry={reload} /> : <Loading />}
      </Page>
    );
  }
  const [offer, { game, seats, you }] = data;
  const names = formatList(namesAt(seats, offer.seats));
  const held = namesAt(
    seats,
    you.seats.filter((seat) => !offer.seats.includes(seat)),
  );
  const others = otherGames(offer);
  return (
    <Page title={gameModule(game).title} scenic class="narrow">
      <div class="panel stack">
        <div class="claim-figures">
          {offer.seats.map((seat) => (
            <Portrait key={seat} game={gameModule(game)} avatar={seats[seat]?.avatar ?? 0} />
          ))}
        </div>
        <p class="join-lead">{t("join.claim_note", { count: offer.seats.length, names })}</p>
        {others && <p class="join-names soft">{others}</p>}
        {offer.own && <Note>{t("join.own_link")}</Note>}
        {!offer.own && held.length > 0 && offer.seats.length > 0 && (
          <Note icon="warning">{t("join.claim_held", { held: formatList(held), names })}</Note>
        )}
        <Button big kind={held.length > 0 ? "plain" : "go"} icon="phone" onClick={claim}>
          {offer.one_seat && !offer.own ? t("join.play_as", { name: names }) : t("join.claim")}
        </Button>
        <Button kind="quiet" icon="eye" href={you.seats.length > 0 ? `#/t/${id}` : `#/t/${id}/watch`}>
          {t("join.claim_not")}
        </Button>
      </div>
    </Page>
  );
}
