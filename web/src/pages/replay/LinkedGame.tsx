import { useEffect } from "preact/hooks";
import { Preparing } from "../../app/Preparing";
import { unpackText } from "../../app/packing";
import { navigate, type PageProps } from "../../app/router";
import { FIRST_START_MS } from "../../table/state/create";
import { call } from "../../transport";
import { ApiError } from "../../transport/errors";
import { FailurePage, useLoad } from "../../ui";

const RECORD_BYTES = 2 ** 20;

async function putOnView(packed: string): Promise<string> {
  const record = await unpackText(packed, RECORD_BYTES).catch(() => Promise.reject(new ApiError("cut_link")));
  const file = new Blob([record]);
  return (await call("import", { file, on_view: true }, { timeoutMs: FIRST_START_MS })).id;
}

/** #/game/RECORD/PAGE/PLY shows the game that it carries, in the replay or the review, without keeping it. */
export default function LinkedGame({ args: [packed = "", page, ply = "0"] }: PageProps) {
  const { data: id, error, reload } = useLoad(() => putOnView(packed), [packed]);
  useEffect(() => {
    const shownIn = page === "review" ? page : "replay";
    if (id) navigate(`#/${shownIn}/${id}/${Number.parseInt(ply, 10) || 0}`, { replace: true });
  }, [id]);
  if (!error) return <Preparing />;
  const isCut = error instanceof ApiError && error.code === "cut_link";
  return <FailurePage error={error} onRetry={isCut ? undefined : reload} />;
}
