import "./ring.css";
import { useState } from "preact/hooks";
import { Carrot } from "../../../art/Carrot";
import { Rabbit } from "../../../art/Rabbit";
import { formatList, t } from "../../../i18n";
import type { EditorProps, PositionEditor } from "../../../pages/position/contract";
import {
  Counts,
  LETTERS,
  numbersIn,
  refitted,
  SeatChoice,
  Throw,
  withItem,
} from "../../../pages/position/parts";
import { Choice, Toggle } from "../../../ui";
import { Card } from "../art/Card";
import { pictureId } from "../art/Picture";
import { Stalk } from "../art/Stalk";
import { cellOf, SQUARES } from "../board/squares";
import type { View } from "../view";

/** Besides these, a tool is the seat whose rabbit it moves. */
const [TURN, STALK] = [-2, -1];

function parse(
  [cards = "", rabbits, scores, seat = "a", step, dice = ""]: readonly string[],
  players: number,
) {
  const squares = numbersIn(rabbits);
  return {
    // The pictures on the backs make no difference to play, and would not fit once a card is changed.
    cards: [...cards.replace(/[^ys]/g, "o")],
    rabbits: Array.from({ length: players }, (_, seat) => squares[seat] ?? 0),
    scores: numbersIn(scores),
    active: LETTERS.indexOf(seat),
    again: step === "again",
    faces: step === "hop" ? [...dice].map(Number).filter(Boolean) : [],
  };
}

function write({ cards, rabbits, scores, active, again, faces }: ReturnType<typeof parse>): string[] {
  const step = faces.length > 0 ? "hop" : again ? "again" : "throw";
  return [cards.join(""), rabbits.join(), scores.join(), LETTERS.charAt(active), step, faces.join("") || "-"];
}

function Editor({ game, words, view, judged, seats, onChange }: EditorProps<View>) {
  const now = parse(words, seats.length);
  const change = (changed: Partial<typeof now>) => onChange(write({ ...now, ...changed }));
  const [tool, setTool] = useState(TURN);
  const tools = [
    { value: TURN, label: t("position.turn_card"), picture: <Card picture={null} yellow={false} /> },
    { value: STALK, label: t("position.stalk"), picture: <Stalk /> },
    ...seats.map(({ name, avatar }, value) => ({ value, label: name, picture: <Rabbit avatar={avatar} /> })),
  ];

  function tap(square: number) {
    const { cards, rabbits } = now;
    const bare = cards.map((card) => (card === "s" ? "y" : card));
    if (tool === TURN) change({ cards: withItem(cards, square, cards[square] === "o" ? "y" : "o") });
    else if (tool === STALK) change({ cards: withItem(bare, square, "s") });
    else change({ rabbits: withItem(rabbits, tool, square) });
  }

  function card(square: number) {
    const [{ column, row }, yellow] = [cellOf(square), now.cards[square] !== "o"];
    const picture = yellow ? square : judged ? (view.cards[square]?.picture ?? null) : null;
    const here = seats.filter((_, seat) => words[1] !== "-" && now.rabbits[seat] === square);
    const [name, hasStalk] = [
      t("ruebenratz.picture", { picture: pictureId(picture) }),
      now.cards[square] === "s",
    ];
    const names = formatList(here.map((seat) => seat.name));
    const label = [
      t("ruebenratz.card", { number: square + 1, picture: name, edge: yellow ? "yellow" : "orange" }),
      hasStalk && t("ruebenratz.card.stalk"),
      here.length > 0 && t("ruebenratz.card.rabbits", { count: here.length, names }),
    ];
    return (
      <button
        key={square}
        type="button"
        aria-label={label.filter(Boolean).join(" ")}
        style={{ gridColumn: column + 1, gridRow: row + 1 }}
        onClick={() => tap(square)}
      >
        <Card picture={picture} yellow={yellow} />
        <span class="position-pieces">
          {hasStalk && <Stalk />}
          {here.map(({ avatar }) => (
            <Rabbit key={avatar} avatar={avatar} />
          ))}
        </span>
      </button>
    );
  }

  return (
    <>
      <section class="panel stack">
        <Choice label={t("position.tool")} options={tools} value={tool} onChange={setTool} />
        <div class="position-ring">{SQUARES.map(card)}</div>
      </section>
      <section class="panel stack">
        <Counts
          label={t("position.carrots")}
          picture={<Carrot size={28} />}
          seats={seats}
          values={now.scores}
          onChange={(scores) => change({ scores })}
        />
        <SeatChoice
          label={t("position.turn")}
          game={game}
          seats={seats}
          value={now.active}
          onChange={(active) => change({ active })}
        />
        <Throw
          sides={3}
          step={words[4]}
          faces={now.faces}
          onChange={(faces) => change({ faces: faces.slice(-2) })}
        />
        {now.faces.length === 0 && (
          <Toggle label={t("position.again")} checked={now.again} onChange={(again) => change({ again })} />
        )}
      </section>
    </>
  );
}

const editor: PositionEditor<View> = {
  Editor,
  carried(words, start, players) {
    const [cards = "", rabbits, scores, seat = "a", ...turn] = words;
    const squares = numbersIn(rabbits);
    const hasLeft = LETTERS.indexOf(seat) >= players;
    return [
      cards,
      // A new rabbit joins the first, where no stalk can stand.
      rabbits === "-" ? rabbits : refitted(squares, Array(players).fill(squares[0])).join(),
      refitted(numbersIn(scores), numbersIn(start[2])).join(),
      ...(hasLeft ? ["a", "throw", "-"] : [seat, ...turn]),
    ];
  },
  firstWords(players) {
    const zeros = Array(players).fill(0).join();
    return ["oyyyyyyysyyyyyyy", zeros, zeros, "a", "throw", "-"];
  },
};

export default editor;
