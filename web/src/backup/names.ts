/** What to call a part of a backup that can't be restored. It is damaged, so its text is searched, not parsed. */
import { GAMES } from "../games/catalogue";
import { formatList, t } from "../i18n";
import { formatDate } from "../pages/common/dates";

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}

function stringsAt(key: string, text: string): string[] {
  const found = text.matchAll(new RegExp(`"${key}":"((?:[^"\\\\]|\\\\.){1,5000})"`, "g"));
  return Array.from(found, ([, value = ""]) => unescaped(value));
}

function gameName(text: string): string {
  const title = GAMES.find(({ name }) => text.includes(`\\"${name}\\"`))?.title;
  const names = stringsAt("name", stringsAt("roster", text)[0] ?? "");
  const seconds = text.match(/"updated":(\d{9,10})\D/)?.[1];
  const date = seconds && formatDate(Number(seconds), { timeStyle: "short" });
  return [title ?? t("backup.a_game"), formatList(names), date].filter(Boolean).join(" · ");
}

export function nameOf(text: string): string {
  if (/"entry":|"changes":/.test(text)) return gameName(text);
  const kind = text.includes('"file":') ? "file" : (stringsAt("item", text)[0] ?? "");
  const [name] = stringsAt("name", text);
  return kind === "boards" && name ? t("backup.a_board", { name }) : t("backup.a_part", { kind });
}
