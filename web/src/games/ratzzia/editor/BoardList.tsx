import { useState } from "preact/hooks";
import { navigate } from "../../../app/router";
import { t } from "../../../i18n";
import { Callout, RefusedFile } from "../../../pages/common/Callout";
import { ConfirmDelete } from "../../../pages/common/ConfirmDelete";
import { FileButton } from "../../../pages/common/files";
import { call } from "../../../transport";
import { Button, Page, Removed, useAction } from "../../../ui";
import { Mouse } from "../art";
import { beforeBoards } from "../BoardPicker";
import {
  addBoard,
  BUILT_IN,
  boardName,
  findBoard,
  removeBoard,
  type SavedBoard,
  savedBoards,
} from "../savedBoards";
import { useCheck } from "./check";
import type { BoardData } from "./model";
import { PasteButton, SendButton } from "./Send";
import { Thumbnail } from "./Thumbnail";
import { verdictOn } from "./words";

/** Deleted boards with their places in the list, the latest first. They can be put back until a reload. */
let deleted: { board: SavedBoard; place: number }[] = [];

function withDeleted(boards: readonly SavedBoard[]): SavedBoard[] {
  const all = [...boards];
  for (const { board, place } of deleted) {
    if (!boards.some(({ id }) => id === board.id)) all.splice(place, 0, board);
  }
  return all;
}

function deleteBoard(board: SavedBoard): void {
  const others = deleted.filter((each) => each.board.id !== board.id);
  deleted = [{ board, place: savedBoards.peek().indexOf(board) }, ...others];
  removeBoard(board.id);
}

function putBack(board: SavedBoard): void {
  savedBoards.set(withDeleted(savedBoards.peek()).filter(({ id }) => id === board.id || findBoard(id)));
}

function open(data: BoardData, toml: string | null): void {
  navigate(`#/boards/${addBoard(data, toml)}`);
}

async function startBoard(): Promise<void> {
  const { data } = await call("builtInBoard", { name: BUILT_IN[0].source });
  open({ ...(data as BoardData), name: t("editor.newName") }, null);
}

export function BoardList() {
  const [refused, setRefused] = useState<{ name: string; error: unknown } | null>(null);
  const [start] = useAction(startBoard);
  const importBoard = (file: File) =>
    call("readBoard", { file }).then(
      ({ data, toml }) => open(data as BoardData, toml),
      (error) => setRefused({ name: file.name, error }),
    );
  return (
    <Page title={t("editor.title")} back={beforeBoards.value}>
      <section class="panel saved-board-intro">
        <Mouse avatar={1} />
        <p>{t("editor.intro")}</p>
        <div class="row">
          <Button kind="primary" icon="plus" onClick={start}>
            {t("editor.new")}
          </Button>
          <FileButton label={t("games.import")} onFile={importBoard} />
          <PasteButton />
        </div>
      </section>
      {refused && <RefusedFile {...refused} />}
      <div class="saved-boards">
        {withDeleted(savedBoards.value).map((board) =>
          findBoard(board.id) ? (
            <BoardCard key={board.id} board={board} />
          ) : (
            <Removed
              key={board.id}
              words={t("editor.deleted", { name: board.data.name })}
              onUndo={() => putBack(board)}
            >
              <div class="saved-board-gap" />
            </Removed>
          ),
        )}
      </div>
    </Page>
  );
}

export function PlayButton({ board }: { board: SavedBoard }) {
  return (
    <Button
      kind="go"
      icon="play"
      disabled={!board.toml}
      onClick={() => navigate(`#/new/ratzzia?board=${board.id}`)}
    >
      {t("rules.play")}
    </Button>
  );
}

function BoardCard({ board }: { board: SavedBoard }) {
  const verdict = verdictOn(useCheck(board));
  const [doomed, setDoomed] = useState(false);
  const { id, data, toml } = board;
  return (
    <article class="panel stack">
      <h2>{boardName(id)}</h2>
      <Thumbnail board={data} />
      {verdict && <Callout tone="bad">{verdict}</Callout>}
      <div class="row saved-board-actions">
        <PlayButton board={board} />
        <Button icon="edit" label={t("editor.edit")} href={`#/boards/${id}`} />
        <SendButton compact board={board} />
        <Button icon="copy" label={t("editor.copy")} onClick={() => open(data, toml)} />
        <Button kind="quiet" icon="trash" label={t("games.delete")} onClick={() => setDoomed(true)} />
      </div>
      {doomed && (
        <ConfirmDelete
          title={t("editor.deleteTitle")}
          text={t("editor.deleteText")}
          onDelete={() => deleteBoard(board)}
          onClose={() => setDoomed(false)}
        />
      )}
    </article>
  );
}
