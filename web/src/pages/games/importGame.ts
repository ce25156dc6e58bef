import { t } from "../../i18n";
import { callTwice } from "../../transport";
import { randomHex } from "../../transport/device";
import { toast } from "../../ui";

/** Puts a record's game into this device's list, says what came of it, and gives its table's id. */
export async function importGame(file: Blob): Promise<string> {
  const { id, outcome } = await callTwice("import", { file, request_id: randomHex(8) });
  toast(t("games.imported", { outcome }));
  return id;
}
