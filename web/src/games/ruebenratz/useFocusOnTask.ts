import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../ui";
import type { Task } from "./task";

/** Puts the focus on each new task's first control, unless the player has taken it elsewhere on the page. */
export function useFocusOnTask(task: Task | null, step: number, guided = false) {
  const table = useRef<HTMLDivElement>(null);
  const justOpened = useRef(true);
  useEffect(() => {
    const focused = document.activeElement;
    // On a page that nobody has touched, a focus ring would look like a hint.
    const free = !justOpened.current && (focused === document.body || table.current?.contains(focused));
    justOpened.current = false;
    if (!task) return;
    if (free) table.current?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    // Otherwise a screen reader gets the prompt with that control.
    if (!guided && step === 0 && (!free || task.kind === "find")) announce(task.prompt);
  }, [task?.kind, step]);
  return table;
}
