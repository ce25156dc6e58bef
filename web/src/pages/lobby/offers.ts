import { host } from "#host";
import { t } from "../../i18n";
import type { Seat, SeatChange, State } from "../../transport/wire";
import type { IconName } from "../../ui";

/** A change that is made at once, or a step that unfolds under the seat. */
export type Deed = SeatChange | "rename" | "remove" | "invite" | "pass" | "rejoin";

export interface Offer {
  icon: IconName;
  label: string;
  deed: Deed;
}

function inLobby(seat: Seat, mine: boolean, { you }: State): Offer[] {
  const reopen = { icon: "link" as const, label: t("seat.reopen") };
  if (mine) {
    const rename: Offer = { icon: "edit", label: t("seat.rename"), deed: "rename" };
    return you.host && you.seats.length === 1 ? [rename] : [rename, { ...reopen, deed: { kind: "open" } }];
  }
  if (!you.host) return [];
  if (seat.kind === "human") return [{ ...reopen, deed: "remove" }];
  if (seat.kind === "bot") return [{ ...reopen, deed: { kind: "open", was: "bot" } }];
  return [
    { icon: "bot", label: t("seat.hand_over"), deed: { kind: "bot", level: "easy", was: "open" } },
    { icon: "person", label: t("seat.sit_here"), deed: { kind: "human", was: "open" } },
  ];
}

function inPlay(seat: Seat, index: number, { you, seats, to_move }: State): Offer[] {
  const handOver: Offer = { icon: "bot", label: t("seat.hand_over"), deed: { stand_in: true } };
  if (!you.seats.includes(index)) {
    return !seat.stand_in && !seat.connected && (you.host || to_move === index) ? [handOver] : [];
  }
  const rename: Offer = { icon: "edit", label: t("seat.rename"), deed: "rename" };
  if (seat.stand_in) return [{ icon: "person", label: t("seat.take_back"), deed: { stand_in: false } }];
  // With no other person playing, the game would only wait.
  const people = seats.filter((other) => other.kind === "human" && !other.stand_in);
  return people.length > 1 ? [rename, handOver] : [rename];
}

/** What this device may do with a seat. At a `stalled` table, a connected player counts as away. */
export function offersFor(seat: Seat, index: number, state: State, stalled: boolean): Offer[] {
  const { status, you } = state;
  if (!you.host && you.seats.length === 0) return [];
  const mine = you.seats.includes(index);
  const offers = status === "lobby" ? inLobby(seat, mine, state) : [];
  if (seat.kind !== "human") return offers;
  if (status === "playing") offers.push(...inPlay(seat, index, state));
  if (you.former_seats.includes(index))
    offers.push({ icon: "person", label: t("seat.take_back"), deed: "rejoin" });
  else if (mine) {
    if (host.hasServer) offers.push({ icon: "phone", label: t("seat.pass_on"), deed: "pass" });
  } else if (!seat.connected || stalled)
    offers.push({ icon: "phone", label: t("seat.invite_back"), deed: "invite" });
  return offers;
}
