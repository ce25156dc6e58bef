import { navigate, type PageProps } from "../../../app/router";
import { t } from "../../../i18n";
import { FIRST_START_MS } from "../../../table/state/create";
import { call } from "../../../transport";
import { ApiError } from "../../../transport/errors";
import { Button, Failure, Loading, Page, useLoad } from "../../../ui";
import { addBoard, savedBoards } from "../savedBoards";
import { linkedFile } from "./link";
import type { BoardData } from "./model";
import { Thumbnail } from "./Thumbnail";
import "./editor.css";

async function readLink(args: string[]) {
  const file = new File([await linkedFile(args)], "board.toml");
  const { data, toml } = await call("readBoard", { file }, { timeoutMs: FIRST_START_MS });
  return { data: data as BoardData, toml };
}

function Offer({ data, toml }: { data: BoardData; toml: string }) {
  const known = savedBoards.value.find((board) => board.toml === toml);
  const keep = (where: string) => navigate(where + (known?.id ?? addBoard(data, toml)), { replace: true });
  return (
    <article class="panel stack received-board">
      <h2>{data.name}</h2>
      <Thumbnail board={data} />
      <p>{known ? t("editor.known") : t("editor.receivedHow")}</p>
      <div class="row editor-actions">
        <Button kind="go" icon="play" onClick={() => keep("#/new/ratzzia?board=")}>
          {known ? t("rules.play") : t("editor.keepAndPlay")}
        </Button>
        <Button icon="edit" onClick={() => keep("#/boards/")}>
          {known ? t("editor.edit") : t("editor.keepAndEdit")}
        </Button>
      </div>
    </article>
  );
}

/** Where a board's link leads. Nothing is kept until the user says so. */
export default function Received({ args }: PageProps) {
  const { data, error, reload } = useLoad(() => readLink(args), [args.join("/")]);
  const mayPass = error instanceof ApiError && error.code === "unreachable";
  return (
    <Page title={t("editor.received")} back="#/boards">
      {data ? (
        <Offer {...data} />
      ) : error ? (
        <Failure error={error} onRetry={mayPass ? reload : undefined} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}
