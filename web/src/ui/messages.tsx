import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";

const TOAST_MS = 5000;
const KEPT_ANNOUNCEMENTS = 20;

const announcements = signal<{ id: number; text: string }[]>([]);
const shownToast = signal<string | null>(null);
const toastPlaces = signal<string[]>([]);
let nextId = 0;
let toastTimer: number | undefined;

/** Has a screen reader say the text, once. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(1 - KEPT_ANNOUNCEMENTS), { id: nextId++, text }];
}

/** Shows a short message for a few seconds, and announces it. */
export function toast(text: string): void {
  shownToast.value = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    shownToast.value = null;
  }, TOAST_MS);
}

/** A modal dialog hides all else, so it has a place for toasts of its own. The newest place is used. */
export function Toasts() {
  const place = useId();
  useLayoutEffect(() => {
    toastPlaces.value = [...toastPlaces.peek(), place];
    return () => {
      toastPlaces.value = toastPlaces.peek().filter((other) => other !== place);
    };
  }, [place]);
  const text = toastPlaces.value.at(-1) === place && shownToast.value;
  return (
    <div class="toasts" role="status">
      {text && <p class="toast">{text}</p>}
    </div>
  );
}

/** The page's two live regions. They are always there, since screen readers miss ones that appear. */
export function Messages() {
  return (
    <>
      <div id="announcements" class="visually-hidden" role="log" aria-relevant="additions">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <Toasts />
    </>
  );
}
