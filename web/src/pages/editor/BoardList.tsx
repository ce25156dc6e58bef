import { useState } from "preact/hooks";
import { request } from "../../api/http";
import { navigate } from "../../app/router";
import { Mouse, PowerPicture, SpaceFace } from "../../games/ratzzia/art";
import { t } from "../../i18n";
import { Button, Page, useAction } from "../../ui";
import { Callout, RefusedFile } from "../common/Callout";
import { ConfirmDelete } from "../common/ConfirmDelete";
import { FileButton } from "../common/files";
import { useCheck } from "./check";
import type { BoardData } from "./model";
import { addBoard, removeBoard, type ShelvedBoard, shelf } from "./shelf";
import { problemText } from "./words";

interface BoardFile {
  data: BoardData;
  toml: string;
}

function open(data: BoardData, toml: string | null): void {
  navigate(`#/boards/${addBoard(data, toml)}`);
}

async function startBoard(): Promise<void> {
  const { data } = await request<BoardFile>("boards/default");
  open({ ...data, name: t("editor.newName") }, null);
}

export function BoardList() {
  const [refused, setRefused] = useState<{ name: string; error: unknown } | null>(null);
  const [start] = useAction(startBoard);
  const importBoard = (file: File) =>
    request<BoardFile>("boards/read", { body: file }).then(
      ({ data, toml }) => open(data, toml),
      (error) => setRefused({ name: file.name, error }),
    );
  return (
    <Page title={t("editor.title")}>
      <section class="panel shelf-intro">
        <Mouse avatar={1} />
        <p>{t("editor.intro")}</p>
        <div class="row">
          <Button kind="primary" icon="plus" onClick={start}>
            {t("editor.new")}
          </Button>
          <FileButton label={t("games.import")} onFile={importBoard} />
        </div>
      </section>
      {refused && <RefusedFile {...refused} />}
      <div class="shelf">
        {shelf.value.map((board) => (
          <BoardCard key={board.id} board={board} />
        ))}
      </div>
    </Page>
  );
}

export function PlayButton({ board }: { board: ShelvedBoard }) {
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

function BoardCard({ board }: { board: ShelvedBoard }) {
  const { problem } = useCheck(board);
  const [doomed, setDoomed] = useState(false);
  const { id, data, toml } = board;
  return (
    <article class="panel stack">
      <h2>{data.name.trim() || t("editor.newName")}</h2>
      <Thumbnail board={data} />
      {problem && <Callout tone="bad">{problemText(problem)}</Callout>}
      <div class="row shelf-actions">
        <PlayButton board={board} />
        <Button icon="edit" label={t("editor.edit")} href={`#/boards/${id}`} />
        <Button icon="copy" label={t("editor.copy")} onClick={() => open(data, toml)} />
        <Button kind="quiet" icon="trash" label={t("games.delete")} onClick={() => setDoomed(true)} />
      </div>
      {doomed && (
        <ConfirmDelete
          title={t("editor.deleteTitle")}
          text={t("editor.deleteText")}
          onDelete={() => removeBoard(id)}
          onClose={() => setDoomed(false)}
        />
      )}
    </article>
  );
}

function Thumbnail({ board }: { board: BoardData }) {
  const height = Math.max(0, ...board.column.map(({ spaces }) => spaces.length));
  return (
    <svg
      class="shelf-thumbnail"
      viewBox={`0 0 ${12 * board.column.length} ${10 * height + 12}`}
      aria-hidden="true"
    >
      {board.column.map(({ spaces, power }, index) => (
        <g key={index} transform={`translate(${12 * index} ${10 * height + 2})`}>
          {spaces.map(({ die }, level) => (
            <SpaceFace key={level} die={die} x={1} y={-10 * level} size={10} />
          ))}
          {power && <PowerPicture power={power} y={-10 * spaces.length - 2} size={12} />}
        </g>
      ))}
    </svg>
  );
}
