import { request } from "../../api/http";
import { attempt } from "../../ui";
import { saveFile } from "../common/files";

/** Downloads a table's game record. */
export function exportGame({ id, game }: { id: string; game: string }): void {
  attempt(
    request<string>(`tables/${id}/record`).then((text) => saveFile(`${game}-${id.slice(0, 6)}.ratz`, text)),
  );
}
