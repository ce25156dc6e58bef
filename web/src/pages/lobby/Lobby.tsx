import { useEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../../audio";
import { gameModule } from "../../games/catalogue";
import { t } from "../../i18n";
import { Notice } from "../../table/Notice";
import type { TableSession } from "../../table/state/session";
import type { State } from "../../transport/wire";
import { attempt, Button, Dialog, Page } from "../../ui";
import { JoinForm } from "../join/Arrival";
import { TableSettings } from "../setup/TableSettings";
import { DeviceLink, Invitation } from "./Invitation";
import { SeatList } from "./SeatList";

/** The wait for the invited players. The game starts by itself when no seat is open. */
export function Lobby({ session, state }: { session: TableSession; state: State }) {
  const [dialog, setDialog] = useState<"join" | "device" | null>(null);
  const close = () => setDialog(null);
  const open = state.seats.filter((seat) => seat.kind === "open").length;
  const openAtFirst = useRef(open);
  useEffect(() => {
    if (open < openAtFirst.current) playSound("pop");
  }, [open]);
  const seated = state.you.seats.length > 0;
  return (
    <Page title={gameModule(state.game).title} scenic>
      <Notice session={session} state={state} />
      <div class="lobby">
        <section class="panel stack">
          <h2>{t("lobby.invite")}</h2>
          <Invitation state={state} />
        </section>
        <section class="panel stack">
          <h2 aria-live="polite">{t("lobby.waiting", { count: open })}</h2>
          <SeatList session={session} state={state} />
          {!state.you.host && (
            <Button icon="plus" onClick={() => setDialog("join")}>
              {seated ? t("lobby.another") : t("join.join")}
            </Button>
          )}
          <TableSettings
            value={state.settings}
            onChange={state.you.host ? (change) => attempt(session.changeSettings(change)) : undefined}
          />
          {seated && (
            <Button kind="quiet" icon="phone" onClick={() => setDialog("device")}>
              {t("menu.device")}
            </Button>
          )}
        </section>
      </div>
      {dialog && (
        <Dialog title={dialog === "join" ? t("join.join") : t("menu.device")} onClose={close}>
          {dialog === "join" ? (
            <JoinForm session={session} state={state} onJoin={close} />
          ) : (
            <DeviceLink state={state} />
          )}
        </Dialog>
      )}
    </Page>
  );
}
