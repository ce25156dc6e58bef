import { errorText } from "../../api/errors";
import { request } from "../../api/http";
import { toast } from "../../ui";
import { saveFile } from "../common/files";

/** Downloads a table's game record. */
export async function exportGame({ id, game }: { id: string; game: string }): Promise<void> {
  try {
    saveFile(`${game}-${id.slice(0, 6)}.ratz`, await request<string>(`tables/${id}/record`));
  } catch (error) {
    toast(errorText(error));
  }
}
