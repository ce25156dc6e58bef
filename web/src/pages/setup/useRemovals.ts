import { useState } from "preact/hooks";
import { AVATARS, type PlannedSeat } from "./plan";

interface Place {
  seat: PlannedSeat;
  /** Among the seats; for a removed one, where it would go back. */
  index: number;
  isRemoved: boolean;
}

/** The seats' cards in order. A removed player keeps their place among them, and can be put back. */
export function useRemovals(seats: readonly PlannedSeat[], onChange: (seats: PlannedSeat[]) => void) {
  const [removed, setRemoved] = useState<Record<number, PlannedSeat | undefined>>({});
  const places: Place[] = [];
  for (let index = 0; ; ) {
    const gone = removed[places.length];
    const seat = gone ?? seats[index];
    if (!seat) break;
    places.push({ seat, index, isRemoved: gone !== undefined });
    if (!gone) index += 1;
  }

  function remove(place: number): void {
    const seat = places[place]?.seat;
    setRemoved({ ...removed, [place]: seat });
    onChange(seats.filter((other) => other !== seat));
  }

  function putBack(place: number): void {
    const { seat, index } = places[place] ?? {};
    if (!seat) return;
    // Somebody may have taken the figure meanwhile.
    const avatar =
      [seat.avatar, ...AVATARS].find((free) => seats.every((other) => other.avatar !== free)) ?? 0;
    setRemoved({ ...removed, [place]: undefined });
    onChange([...seats.slice(0, index), { ...seat, avatar }, ...seats.slice(index)]);
  }

  return { places, remove, putBack, forget: () => setRemoved({}) };
}
