import type { Seat } from "../games/contract";
import { t } from "../i18n";
import type * as wire from "../transport/wire";

export function seatName({ name, avatar }: { name?: string | null; avatar: number }): string {
  return name || t("seat.avatar", { avatar });
}

/** Players of the same name are told apart by their figures. */
export function seatNames(seats: readonly wire.Seat[]): string[] {
  const folded = seats.map((seat) => seatName(seat).normalize("NFKC").toLowerCase());
  return seats.map((seat, index) => {
    const isShared = folded.some((name, other) => other !== index && name === folded[index]);
    const figure = seatName({ avatar: seat.avatar });
    return isShared && seat.name ? t("seat.told_apart", { name: seat.name, figure }) : seatName(seat);
  });
}

export function namesAt(seats: readonly wire.Seat[], wanted: readonly number[]): string[] {
  return seatNames(seats).filter((_, seat) => wanted.includes(seat));
}

/** The names of those who have a seat. */
export function seatedNames(seats: readonly wire.Seat[]): string[] {
  return seatNames(seats.filter((seat) => seat.kind !== "open"));
}

type Seating = Pick<wire.State, "seats" | "you"> & { settings?: wire.Settings };

/** A table's seats as a Board shows them. In a tutorial the script plays all but the first. */
export function shownSeats({ seats, you, settings }: Seating): Seat[] {
  const names = seatNames(seats);
  return seats.map((seat, index) => {
    const bot = seat.kind === "bot" || seat.stand_in || (settings?.tutorial === true && index > 0);
    const mine = you.seats.includes(index) && !bot;
    return {
      name: names[index] ?? "",
      avatar: seat.avatar,
      bot,
      mine,
      connected: bot || mine || seat.connected,
    };
  });
}

/** Whether anybody else can see this table: a player on another device, or a spectator. */
export function hasCompany({ seats, you, spectators }: wire.State): boolean {
  return spectators > 0 || seats.some((seat, index) => seat.kind !== "bot" && !you.seats.includes(index));
}

/** The seats of a position that belongs to no table. */
export function namelessSeats(count: number): Seat[] {
  return Array.from({ length: count }, (_, avatar) => {
    return { name: seatName({ avatar }), avatar, bot: false, mine: false, connected: true };
  });
}
