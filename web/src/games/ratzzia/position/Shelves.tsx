import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { EditorProps } from "../../../pages/position/contract";
import { SeatChoice, withItem } from "../../../pages/position/parts";
import { Button, Dialog, Toggle } from "../../../ui";
import { Cat, Die, SpaceFace } from "../art";
import { ColumnPicture } from "../board/Column";
import { columnName } from "../columnNames";
import { CAT, type PlacedDie, spacesOf, type View } from "../view";

const FACES = [1, 2, 3, 4, 5, 6];

interface ShelvesProps extends Pick<EditorProps<View>, "game" | "view" | "seats"> {
  rows: PlacedDie[][];
  onChange: (rows: PlacedDie[][]) => void;
}

/** The columns and the cat row. A tap on empty spaces adds a die, and one on a die opens it. */
export function Shelves({ game, view, seats, rows, onChange }: ShelvesProps) {
  const ids = [...view.board.columns.map(({ id }) => id), CAT];
  const count = view.board.columns.length;
  const [owner, setOwner] = useState(0);
  const [[row, space], setOpen] = useState<[number, number]>([-1, -1]);
  const [dice, close] = [rows[row] ?? [], () => setOpen([-1, -1])];
  const opened = dice[space];
  const put = (at: number, changed: PlacedDie[]) => onChange(withItem(rows, at, changed));
  const alter = (changed: Partial<PlacedDie>) =>
    opened && put(row, withItem(dice, space, { ...opened, ...changed }));

  function spaces(at: number) {
    const [id = CAT, lying = []] = [ids[at], rows[at]];
    const [column, empty] = [columnName(view, id), spacesOf(view, id).slice(lying.length)];
    function add() {
      const asks = empty[0]?.die;
      const face = typeof asks === "number" ? asks : (lying.at(-1)?.face ?? 1);
      put(at, [...lying, { seat: owner, face, candy: false }]);
      if (asks === "any") setOpen([at, lying.length]);
    }
    return (
      <>
        {lying.map(({ seat, face, candy }, place) => (
          <button
            key={place}
            type="button"
            aria-label={`${column}, ${t("ratzzia.space.taken", { name: seats[seat]?.name, face, candy })}`}
            onClick={() => setOpen([at, place])}
          >
            <Die face={face} avatar={seat} candy={candy} />
          </button>
        ))}
        {empty.length > 0 && (
          <button type="button" class="empty" aria-label={t("position.add_to", { column })} onClick={add}>
            {empty.map(({ die }, place) => (
              <SpaceFace key={place} die={die} />
            ))}
          </button>
        )}
      </>
    );
  }

  return (
    <section class="panel stack">
      <SeatChoice label={t("position.owner")} game={game} seats={seats} value={owner} onChange={setOwner} />
      <div class="position-shelves" style={{ "--columns": count, "--half": Math.ceil(count / 2) }}>
        <div class="position-cat">
          <Cat mood="asleep" />
          {spaces(ids.length - 1)}
        </div>
        <div class="position-columns">
          {view.board.columns.map((column, at) => (
            <div key={column.id} title={columnName(view, column.id)}>
              {spaces(at)}
              <ColumnPicture column={column} view={view} />
            </div>
          ))}
        </div>
      </div>
      {opened && (
        <Dialog title={columnName(view, ids[row] ?? CAT)} onClose={close}>
          <div class="position-dice">
            {FACES.map((face) => (
              <button
                key={face}
                type="button"
                aria-label={t("ratzzia.die", { face, useless: false })}
                onClick={() => {
                  alter({ face });
                  close();
                }}
              >
                <Die face={face} avatar={opened.seat} candy={opened.candy} />
              </button>
            ))}
          </div>
          <SeatChoice
            label={t("position.whose")}
            game={game}
            seats={seats}
            value={opened.seat}
            onChange={(seat) => alter({ seat })}
          />
          <Toggle
            label={t("ratzzia.candyDie", { count: 1 })}
            checked={opened.candy}
            onChange={(candy) => alter({ candy })}
          />
          <Button
            kind="danger"
            icon="trash"
            onClick={() => {
              put(
                row,
                dice.filter((die) => die !== opened),
              );
              close();
            }}
          >
            {t("position.remove")}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
