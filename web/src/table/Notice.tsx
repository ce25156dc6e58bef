import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { navigate } from "../app/router";
import type { HostNotice } from "../host/contract";
import { t } from "../i18n";
import type { State } from "../transport/wire";
import { attempt, Button, classes, Icon } from "../ui";
import { playAgain, useRematch } from "./rematch";
import { seatNames } from "./seats";
import type { TableSession } from "./state/session";

/** A reload or a blink of the network is not worth a message. */
const GRACE_MS = 1500;

interface Message extends HostNotice {
  /** It may pass by itself in a moment, so it waits before it shows. */
  fleeting?: boolean;
  /** It holds nothing up, and can be put away. */
  closable?: boolean;
}

type Source = (session: TableSession, state: State, rematch: ReturnType<typeof useRematch>) => Message | null;

const ofHost: Source = () => {
  const notice = host.notice?.();
  return notice ? { ...notice, fleeting: true } : null;
};

const connection: Source = ({ link }) =>
  link.value === "live" ? null : { icon: "offline", text: t(`link.${link.value}`), fleeting: true };

const ending: Source = (_, state, rematch) => {
  if (rematch) {
    const label = rematch === "over" ? t("over.rematch") : t("over.join_rematch");
    const action = { label, icon: "play" as const, run: () => playAgain(state.id) };
    return { icon: "again", text: t("notice.rematch", { rematch }), action };
  }
  if (state.halt === "stuck") {
    const run = async () => navigate(`#/new/${state.game}`);
    return {
      icon: "warning",
      text: t("table.stuck"),
      action: { label: t("table.new_game"), icon: "play", run },
    };
  }
  return state.halt === "move_limit" ? { icon: "warning", text: t("notice.move_limit") } : null;
};

const ownSeat: Source = (session, { status, halt, you, seats }) => {
  if (status !== "playing") return null;
  const seat = you.seats.find((index) => seats[index]?.stand_in);
  if (seat === undefined) return halt ? { icon: "pause", text: t("notice.nobody") } : null;
  const run = () => session.changeSeat(seat, { stand_in: false });
  const text =
    you.seats.length > 1 ? t("notice.stands_in", { name: seatNames(seats)[seat] }) : t("table.stood_in");
  return {
    icon: halt ? "pause" : "bot",
    text: halt ? t("notice.nobody") : text,
    action: { label: t("seat.take_back"), icon: "person", run },
  };
};

const justFilled: Source = (session, state) => {
  const seat = state.you.host ? state.filled_seat : null;
  if (state.status !== "playing" || seat === null || !state.can_reopen.includes(seat)) return null;
  const run = () => session.changeSeat(seat, { kind: "open" });
  const action = { label: t("notice.reopen"), icon: "undo" as const, run };
  return { icon: "people", text: t("notice.filled"), action, closable: true };
};

const absentPlayer: Source = (session, { status, to_move, you, seats }) => {
  const index = to_move ?? -1;
  const seat = seats[index];
  if (status !== "playing" || seat?.kind !== "human" || seat.stand_in || you.seats.includes(index))
    return null;
  if (seat.connected && !session.stalled.value) return null;
  const name = seatNames(seats)[index];
  const run = () => session.changeSeat(index, { stand_in: true });
  const absence = seat.awaited ? t("notice.awaited", { name }) : t("table.away", { name });
  return {
    icon: seat.connected || seat.awaited ? "clock" : "offline",
    text: seat.connected ? t("notice.slow", { name }) : absence,
    action: you.host || you.seats.length > 0 ? { label: t("seat.hand_over"), icon: "bot", run } : undefined,
    fleeting: true,
  };
};

function otherSeats({ status, seats, you }: State): Message[] {
  const names = seatNames(seats);
  return seats.flatMap((seat, index): Message[] => {
    const name = names[index];
    if (status === "over" || you.seats.includes(index) || !(seat.left || seat.stand_in)) return [];
    if (!seat.left) return [{ icon: "bot", text: t("notice.stands_in", { name }), closable: true }];
    const text = seat.kind === "open" ? t("notice.kept", { name }) : t("notice.left", { name });
    return [{ icon: "info", text, closable: true }];
  });
}

/** The most pressing comes first. */
const SOURCES = [ofHost, connection, ending, ownSeat, justFilled, absentPlayer];

/** The one thing that the players most need to know about the table, and what can be done about it. */
export function Notice({ session, state }: { session: TableSession; state: State }) {
  const [closed, setClosed] = useState<string[]>([]);
  const [lasting, setLasting] = useState(false);
  const rematch = useRematch(state);
  const all = [...SOURCES.flatMap((source) => source(session, state, rematch) ?? []), ...otherSeats(state)];
  const troubled = all.some(({ fleeting }) => fleeting);
  useEffect(() => {
    if (!troubled) return setLasting(false);
    const timer = setTimeout(() => setLasting(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, [troubled]);
  // What happens a second time is news again.
  const stillClosed = closed.filter((text) => all.some((message) => message.text === text));
  if (stillClosed.length < closed.length) setClosed(stillClosed);
  const message = all.find(({ text, fleeting }) => !closed.includes(text) && (lasting || !fleeting));
  const action = message?.action;
  return (
    <div role="status">
      {message && (
        <div class={classes("table-notice", message.closable && "closable")}>
          <Icon name={message.icon} />
          <p>{message.text}</p>
          {action && (
            <Button
              kind={message.closable ? "plain" : "go"}
              icon={action.icon}
              onClick={() => attempt(action.run())}
            >
              {action.label}
            </Button>
          )}
          {message.closable && (
            <Button
              kind="quiet"
              icon="close"
              label={t("notice.close")}
              onClick={() => setClosed([...closed, message.text])}
            />
          )}
        </div>
      )}
    </div>
  );
}
