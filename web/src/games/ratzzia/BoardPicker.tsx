import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Button, Select } from "../../ui";
import { BUILT_IN, listBoards, playableBoard } from "./savedBoards";

/** Where Back leads from the list of boards. */
export const beforeBoards = signal("#/");

/** The set-up's choice of a board, and the way to the editor. */
export function BoardPicker({ id, onChange }: { id: string | null; onChange: (id: string) => void }) {
  const chosen = playableBoard(id);
  const isOurs = BUILT_IN.includes(chosen);
  useLayoutEffect(() => {
    beforeBoards.value = "#/";
  }, []);
  const leave = () => {
    beforeBoards.value = "#/new/ratzzia";
  };
  return (
    <div class="panel board-picker">
      <Select
        icon="list"
        label={t("setup.board")}
        options={listBoards().map(({ id, name }) => ({ value: id, label: name }))}
        value={chosen.id}
        onChange={onChange}
      />
      <Button icon="edit" href="#/boards" onClick={leave}>
        {isOurs ? t("setup.own_box") : t("setup.edit_boards")}
      </Button>
      {isOurs && <small class="soft">{t("setup.our_numbers")}</small>}
    </div>
  );
}
