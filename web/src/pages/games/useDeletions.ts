import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { deletedGames, finishDeleting, markDeleted, unmarkDeleted } from "../../transport/deleting";

/** Deleting can be undone for as long as the page is in sight, or until `finish` is called. */
export function useDeletions(reload: () => Promise<void>) {
  const undoable = useSignal<string[]>([]);
  /** Final, but perhaps still in the list on the screen. */
  const going = useSignal<string[]>([]);

  async function finish(): Promise<void> {
    const ids = undoable.peek();
    going.value = [...going.peek(), ...ids];
    undoable.value = [];
    await finishDeleting(ids);
    if (ids.length === 0) return;
    await reload();
    going.value = going.peek().filter((id) => !ids.includes(id));
  }

  useLayoutEffect(() => {
    const onHidden = () => document.hidden && finish();
    addEventListener("visibilitychange", onHidden);
    return () => {
      removeEventListener("visibilitychange", onHidden);
      void finish();
    };
  }, []);

  return {
    undoable: undoable.value,
    isGone: (id: string) =>
      going.value.includes(id) || (deletedGames.value.includes(id) && !undoable.value.includes(id)),
    finish,
    remove(id: string) {
      markDeleted(id);
      undoable.value = [...undoable.peek(), id];
    },
    undo(id: string) {
      unmarkDeleted(id);
      undoable.value = undoable.peek().filter((other) => other !== id);
    },
  };
}
