/** What to draw in the middle of an event, between the view before it and the view after it. */
import { formatList, t } from "../../i18n";
import type { Hopping } from "./useHops";
import { type Event, type Props, total, type View } from "./view";
import { describe, nameOf, pictureName } from "./words";

export function stagedView({ view, event }: Props, hopping: Hopping | null, searching: boolean): View {
  if (hopping) {
    return {
      ...view,
      rabbits: view.rabbits.map((at, seat) => (seat === hopping.seat ? hopping.square : at)),
    };
  }
  if (!event || searching) return view;
  const after = { ...view, ...event.view };
  // The carrot counts once it has flown to its player, and the stalk's card is turned next.
  return event.type === "carrot" ? { ...after, scores: view.scores, cards: view.cards } : after;
}

export function cheeringSeats(view: View, event: Event | null): readonly number[] {
  return event?.type === "carrot" || event?.type === "again" ? [event.seat] : view.winners;
}

/** The picture just turned up, while it is being matched. Each square's front has that square's picture. */
export function matchedPicture(event: Event | null): number | null {
  if (event?.type === "turn_card") return event.picture;
  return event?.type === "stalk" ? event.square : null;
}

/** The speech bubble when this device has nothing to do. */
export function caption({ view, event, seats }: Props): string {
  if (event?.type === "turn_card") return t("ruebenratz.shown", { picture: pictureName(event.picture) });
  const news = event && event.type !== "hop" && describe(event, view, seats);
  if (news) return news;
  const name = nameOf(seats, view.active);
  if (view.phase === "hop") return t("ruebenratz.event.dice", { name, total: total(view.dice) });
  const winners = event?.type === "over" ? event.winners : view.winners;
  if (winners.length === 0) return t("ruebenratz.event.turn", { name });
  const names = formatList(winners.map((seat) => nameOf(seats, seat)));
  return t("over.winners", { count: winners.length, names });
}
