/** The page's storage as pieces of a backup, and back. */
import { allItems, type Item, inUse, writeItem } from "../app/storage";
import "../pages/progress/history"; // For its way of merging.
import { ApiError } from "../transport/errors";
import { canonical, type Piece } from "./file";

/** Each element of a list is a piece of its own, so that a damaged board takes no other with it. */
export function* itemPieces(): Generator<Piece> {
  for (const [item, { version, data }] of allItems()) {
    if (Array.isArray(data) && data.length > 0) for (const element of data) yield { item, version, element };
    else yield { item, version, data };
  }
}

/** Adds a piece to the item that it is a part of. False if it can't be used. */
export function gather(items: Map<string, Item>, piece: Piece): boolean {
  const { item: name, version, data, element } = piece;
  if (typeof name !== "string" || typeof version !== "number") return false;
  const user = inUse.get(name);
  if (user && version > user.version) return false;
  if (!("element" in piece)) {
    items.set(name, { version, data });
    return true;
  }
  const revived = user?.version === version && user.revive([element]);
  if (Array.isArray(revived) && revived.length === 0) return false;
  const list = items.get(name)?.data;
  if (Array.isArray(list)) list.push(element);
  else items.set(name, { version, data: [element] });
  return true;
}

type Element = { id?: unknown } | null;

/** One with an `id` that has been edited since is kept beside the other, under a longer id. */
function union(own: Element[], restored: Element[]): Element[] {
  const all = [...own];
  const texts = new Set(own.map(canonical));
  const ids = new Set(own.map((each) => each?.id));
  for (let element of restored) {
    while (!texts.has(canonical(element)) && typeof element?.id === "string" && ids.has(element.id)) {
      element = { ...element, id: `${element.id}b` };
    }
    if (texts.has(canonical(element))) continue;
    all.push(element);
    texts.add(canonical(element));
    ids.add(element?.id);
  }
  return all;
}

/** The usual way: what this device has stays, and the backup adds what it lacks. */
function joined(own: unknown, restored: unknown): unknown {
  if (Array.isArray(own)) return Array.isArray(restored) ? union(own, restored) : own;
  return own instanceof Object && restored instanceof Object ? { ...restored, ...own } : (own ?? restored);
}

const sizeOf = (data: unknown) => (Array.isArray(data) ? data.length : 0);

/** `clash`: this device has it in another format. `added` counts the new elements of a list. */
export function restoreItem(name: string, { version, data }: Item): "same" | "clash" | { added: number } {
  const [own, user] = [allItems().get(name), inUse.get(name)];
  if (own && own.version !== version) return "clash";
  const reader = user?.version === version ? user : undefined;
  const [before, restored] = reader ? [reader.value.peek(), reader.revive(data)] : [own?.data, data];
  const after = own ? (reader?.merge ?? joined)(before, restored) : data;
  if (own && canonical(after) === canonical(before)) return "same";
  if (!writeItem(name, { version, data: after })) throw new ApiError("no_room");
  user?.reread();
  return { added: Math.max(0, sizeOf(after) - sizeOf(before)) };
}
