import type * as wire from "../api/wire";
import { t } from "../i18n";
import type { Seat } from "./contract";

export function seatName({ name, avatar }: { name?: string | null; avatar: number }): string {
  return name || t("seat.avatar", { avatar });
}

/** A table's seats as a Board shows them. */
export function shownSeats({ seats, you }: Pick<wire.State, "seats" | "you">): Seat[] {
  return seats.map((seat, index) => ({
    name: seatName(seat),
    avatar: seat.avatar,
    bot: seat.kind === "bot" || seat.stand_in,
    mine: you.seats.includes(index) && !seat.stand_in,
    connected: seat.connected,
  }));
}
