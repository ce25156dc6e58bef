import { useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { classes } from "../../../ui";
import type { Seat } from "../../contract";
import { CardBlank } from "../art/Card";
import { Picture } from "../art/Picture";
import type { Play } from "../useTask";
import type { View } from "../view";
import { describeCard } from "../words";
import { placeOn, SQUARES, squareAfterKey } from "./squares";

interface CardsProps {
  view: View;
  seats: readonly Seat[];
  play: Play;
  /** The id of the element that holds the prompt. */
  promptId: string;
  /** A won card shows its back even though nobody has said yet what is on it. */
  showBlankBack: boolean;
  /** The picture on the two cards that are being matched. */
  twin: number | null;
}

function Side({ yellow, picture }: { yellow: boolean; picture: number | null }) {
  return useMemo(
    () => (
      <span class={classes("rr-side", !yellow && "rr-back")}>
        <CardBlank yellow={yellow} />
        <span class="rr-picture">{picture !== null && <Picture picture={picture} />}</span>
      </span>
    ),
    [yellow, picture],
  );
}

/** The ring. Tab stops at the few cards on offer, and the arrow keys reach all of them. */
export function Cards({ view, seats, play, promptId, showBlankBack, twin }: CardsProps) {
  const [visited, setVisited] = useState(0);
  const { task, miss, pointed } = play;
  const offers = task?.targets.filter((target) => target.label) ?? [];
  const offered = offers.map((offer) => offer.square);
  const stops = offers.length > 0 && offers.length <= 2 ? offered : [visited];
  const first = pointed ?? (task?.kind === "find" ? visited : Math.min(...offered));

  function moveFocus(event: KeyboardEvent, square: number): void {
    const next = squareAfterKey(square, event.key);
    if (next === null || event.altKey || event.metaKey) return;
    event.preventDefault();
    const ring = (event.currentTarget as HTMLElement).parentElement;
    ring?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  return (
    <fieldset class="rr-cards" aria-label={t("ruebenratz.ring")}>
      {SQUARES.map((square) => {
        const { yellow = true, picture = null } = view.cards[square] ?? {};
        const offer = offers.find((target) => target.square === square);
        const label = [
          pointed === square && t("ruebenratz.hinted"),
          offer?.label,
          describeCard(view, square, seats),
        ];
        return (
          <button
            key={square}
            type="button"
            class={classes(
              "rr-cell rr-card",
              !yellow && (picture !== null || showBlankBack) && "rr-turned",
              ((offer && task?.lit) || pointed === square) && "rr-lit",
              offers.length > 2 && "rr-one-of-many",
              (view.rabbits.includes(square) || view.stalk === square) && "rr-occupied",
              twin !== null && picture === twin && "rr-twin",
              miss?.square === square && `rr-miss-${miss.count % 2}`,
            )}
            style={{ ...placeOn(square), "--order": square }}
            data-square={square}
            data-first={first === square ? "" : undefined}
            tabIndex={stops.includes(square) ? 0 : -1}
            aria-label={label.filter(Boolean).join(" ")}
            aria-describedby={first === square && task?.kind !== "find" ? promptId : undefined}
            onClick={() => play.tapCard(square)}
            onFocus={() => setVisited(square)}
            onKeyDown={(event) => moveFocus(event, square)}
          >
            <span class="rr-lift">
              <Side yellow picture={square} />
              <Side yellow={false} picture={yellow ? null : picture} />
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
