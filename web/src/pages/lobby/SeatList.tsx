import "./lobby.css";
import { useState } from "preact/hooks";
import { gameModule } from "../../games/catalogue";
import { t } from "../../i18n";
import { Portrait } from "../../table/Portrait";
import { seatNames } from "../../table/seats";
import type { TableSession } from "../../table/state/session";
import type { Seat, State } from "../../transport/wire";
import { attempt, Button, classes, Icon, type IconName } from "../../ui";
import { LevelPicker, NameField } from "../setup/pickers";
import { SeatLink } from "./Invitation";
import { type Deed, offersFor } from "./offers";

interface ListProps {
  session: TableSession;
  state: State;
}

interface RowProps extends ListProps {
  seat: Seat;
  index: number;
}

function statusOf(seat: Seat, mine: boolean): [IconName, string] {
  if (seat.kind === "open") return ["clock", seat.left ? t("seat.kept") : t("seat.waiting")];
  if (seat.kind === "bot") return ["bot", t("seat.bot", { level: t(`level.${seat.level}`) })];
  if (seat.left) return seat.stand_in ? ["bot", t("seat.left_bot")] : ["offline", t("seat.left")];
  if (seat.stand_in) return ["bot", t("seat.stand_in")];
  if (mine) return ["person", t("seat.here")];
  if (seat.connected) return ["check", t("seat.connected")];
  return seat.awaited ? ["clock", t("seat.waiting")] : ["offline", t("seat.away")];
}

function Rename({ session, seat, index, onDone }: RowProps & { onDone: () => void }) {
  const [name, setName] = useState(seat.name ?? "");
  return (
    <form
      class="seat-step seat-rename"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(session.changeSeat(index, { name: name.trim() || null }).then(onDone));
      }}
    >
      <NameField value={name} onChange={setName} />
      <Button submit kind="go" icon="check" label={t("seat.save_name")} />
    </form>
  );
}

function SeatRow(props: RowProps) {
  const { session, state, seat, index } = props;
  const [chosen, setChosen] = useState<Deed | null>(null);
  const [icon, status] = statusOf(seat, state.you.seats.includes(index));
  const name = seat.kind === "open" && !seat.left ? t("seat.open") : seatNames(state.seats)[index];
  const offers = offersFor(seat, index, state, session.stalled.value);
  // A step ends when its offer does, as when the invited player arrives.
  const step = offers.some(({ deed }) => deed === chosen) ? chosen : null;
  if (chosen && !step) setChosen(null);
  function carryOut(deed: Deed) {
    if (deed === "rejoin") void attempt(session.join({ seat: index }));
    else if (typeof deed === "string") setChosen(deed === step ? null : deed);
    else void attempt(session.changeSeat(index, deed));
  }
  const tunable =
    state.you.host && (state.status === "lobby" ? seat.kind === "bot" : seat.stand_in && !state.is_over);
  return (
    <li class={classes("seat-row", (seat.kind === "open" || seat.left || icon === "offline") && "vacant")}>
      <Portrait game={gameModule(state.game)} avatar={seat.avatar} />
      <div class="seat-row-words">
        <bdi class="name">{name}</bdi>
        <small class="soft">
          <Icon name={icon} />
          {status}
        </small>
      </div>
      <div class="row">
        {offers.map(({ icon, label, deed }) => (
          <Button
            key={icon}
            icon={icon}
            label={label}
            pressed={typeof deed === "string" && deed !== "rejoin" ? deed === step : undefined}
            onClick={() => carryOut(deed)}
          >
            {deed !== "rename" && deed !== "pass" && label}
          </Button>
        ))}
      </div>
      {tunable && <LevelPicker value={seat.level} onChange={(level) => carryOut({ level })} />}
      {step === "rename" && <Rename {...props} onDone={() => setChosen(null)} />}
      {(step === "invite" || step === "pass") && (
        <div class="seat-step stack">
          <SeatLink id={state.id} seat={index} name={name} />
        </div>
      )}
      {step === "remove" && (
        <div class="seat-step stack">
          <p role="alert">{t("seat.remove_question", { name })}</p>
          <div class="row">
            <Button onClick={() => setChosen(null)}>{t("app.cancel")}</Button>
            <Button kind="danger" onClick={() => carryOut({ kind: "open", was: "human" })}>
              {t("seat.remove")}
            </Button>
          </div>
        </div>
      )}
    </li>
  );
}

function TakeOver({ session, state: { you, host_connected, status } }: ListProps) {
  const isFree = you.seats.length > 0 && (!host_connected || session.stalled.value);
  if (you.host || status === "over" || !(isFree || you.former_host)) return null;
  return (
    <>
      <p class="soft">{you.former_host ? t("seat.host_replaced") : t("seat.host_away")}</p>
      <Button icon="star" onClick={() => attempt(session.takeOver())}>
        {t("seat.take_over")}
      </Button>
    </>
  );
}

/** Who sits where and who is connected. */
export function SeatList({ session, state }: ListProps) {
  return (
    <>
      <ul class="seat-list">
        {state.seats.map((seat, index) => (
          <SeatRow key={index} session={session} state={state} seat={seat} index={index} />
        ))}
      </ul>
      {state.spectators > 0 && <p class="soft">{t("seat.spectators", { count: state.spectators })}</p>}
      <TakeOver session={session} state={state} />
    </>
  );
}
