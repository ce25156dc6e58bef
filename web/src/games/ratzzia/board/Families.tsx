import { Mark, seatStyle } from "../../../art/seats";
import { t } from "../../../i18n";
import { classes, Icon } from "../../../ui";
import { comingGains } from "../advice";
import { Die, Food, Mouse, Sack } from "../art";
import { tokens } from "../art/Food";
import { control } from "../choice";
import { avatarOf, type Play, usePlay } from "../play";
import { FortuneTags } from "../recent/Tags";
import { familyText, lossText, nameOf } from "../words";
import { Control } from "./Control";
import { spot } from "./flights";
import { times } from "./TopShelf";

/** A bigger heap is cut short; the number beside it is exact. */
const HEAP = 7;

export function seatColours(avatar: number) {
  const { fill, tint } = seatStyle(avatar);
  return { "--seat": fill, "--tint": tint };
}

export function FoodHeap({ amount }: { amount: number }) {
  const heap = tokens(amount).slice(0, HEAP);
  return (
    <span class="rz-heap">
      {times(heap.length).map((index) => (
        <Food key={index} kind={heap[index]} />
      ))}
    </span>
  );
}

/** Food that is changing hands now, or that would come at the end of the turn. */
function Change({ now, next, coming = 0 }: { now?: number; next?: number; coming?: number }) {
  const change = (next ?? now ?? 0) - (now ?? 0);
  const shown = change || coming;
  if (!shown) return null;
  return (
    <b key={change} class={classes("rz-change", !change && "coming", shown < 0 && "loss")}>
      {shown > 0 ? `+${shown}` : `−${-shown}`}
    </b>
  );
}

function Hand({ seat }: { seat: number }) {
  const play = usePlay();
  const { hand, candy } = play.view;
  const avatar = avatarOf(play, seat);
  return (
    <span class="rz-hand">
      <span class="rz-token" data-spot={spot.hand(seat)}>
        <Die face={null} avatar={avatar} />
        <Mark avatar={avatar} fill={seatStyle(avatar).on} class="rz-mark" size="60%" />
      </span>
      <b>{hand[seat]}</b>
      <span class="rz-held">
        {times(candy[seat] ?? 0).map((index) => (
          <Die key={index} face={null} candy />
        ))}
      </span>
    </span>
  );
}

function label({ view, seats, targets, marks }: Play, seat: number): string {
  const name = nameOf(seats, seat);
  const who = targets.has(control.family(seat)) ? t(`ratzzia.pick.${view.phase}`, { name }) : name;
  return `${who}. ${familyText(view, seat)} ${lossText(marks.fortunes[seat], seats)}`.trim();
}

function Family({ seat }: { seat: number }) {
  const play = usePlay();
  const { view, event, seats, targets, foresees, hint } = play;
  const avatar = avatarOf(play, seat);
  const moves = targets.get(control.family(seat)) ?? [];
  const move = moves.find((each) => each === hint) ?? moves[0];
  const starring = view.phase === "over" ? view.winners.includes(seat) : view.active === seat;
  const { bot, connected } = seats[seat] ?? {};
  const [food = 0, score = 0] = [view.food[seat], view.scores[seat]];
  const saving = foresees && seat === view.active ? view.outlook?.safeguard?.amount : 0;
  return (
    <Control
      name={control.family(seat)}
      class={classes("rz-family", starring && "active")}
      style={seatColours(avatar)}
      label={label(play, seat)}
      onTap={() => (move ? play.attempt(move) : play.show({ kind: "family", seat }))}
    >
      <span class="rz-family-card">
        <span class="rz-figure">
          <Mouse avatar={avatar} mood={view.winners.includes(seat) ? "cheer" : undefined} />
        </span>
        <span class="rz-name">
          {(bot || connected === false) && <Icon name={bot ? "bot" : "offline"} />}
          <bdi>{nameOf(seats, seat)}</bdi>
        </span>
        <span class="rz-loose">
          <span class="rz-token" data-spot={spot.food(seat)}>
            <Food />
          </span>
          <b key={food}>{food}</b>
          <FoodHeap amount={food} />
          <Change
            now={food}
            next={event?.view.food?.[seat]}
            coming={foresees ? comingGains(view)[seat] : 0}
          />
        </span>
        <Hand seat={seat} />
        <span class="rz-sack" data-spot={spot.sack(seat)}>
          <Sack />
          <b key={score}>{score}</b>
          <small>/{view.board.goal}</small>
          <Change now={score} next={event?.view.scores?.[seat]} coming={saving} />
        </span>
        <span class="rz-progress">
          <span style={{ transform: `scaleX(${Math.min(1, score / view.board.goal)})` }} />
        </span>
      </span>
      <FortuneTags seat={seat} />
    </Control>
  );
}

export function Families() {
  const { players } = usePlay().view;
  return (
    <section class="rz-families" aria-label={t("ratzzia.families")}>
      {times(players).map((seat) => (
        <Family key={seat} seat={seat} />
      ))}
    </section>
  );
}
