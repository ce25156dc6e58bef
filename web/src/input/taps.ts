/**
 * Every tap acts at once, except the few that can't be undone. Those wait while a finger is restless: while it
 * taps the same spot again, or taps on nothing. Speed doesn't count, since an adult who aims is as quick as a
 * child who doesn't. A mouse, keys and screen readers never wait.
 *
 * The root element has `data-finger` and `data-restless`, so that what waits can look it.
 */

const CONTROL = "button, a, label, summary, input, select, [role=button], dialog:not([data-guarded])";
const SAME_SPOT = { ms: 700, px: 40 };
/** A restless finger is trusted again this long after its last stray tap. */
const REST_MS = 1000;

const root = document.documentElement;
let lastPress: PointerEvent | null = null;
let restlessUntil = 0;
let calming: number | undefined;

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isStray(press: PointerEvent, before: PointerEvent | null): boolean {
  if (!closest(press, CONTROL)) return true;
  if (!before || press.timeStamp - before.timeStamp > SAME_SPOT.ms) return false;
  return Math.hypot(press.clientX - before.clientX, press.clientY - before.clientY) < SAME_SPOT.px;
}

function forgetFinger(): void {
  lastPress = null;
  root.removeAttribute("data-finger");
}

function notePress(press: PointerEvent): void {
  // VoiceOver's pointer has no size.
  if (press.pointerType === "mouse" || press.width === 0) {
    forgetFinger();
    return;
  }
  root.toggleAttribute("data-finger", true);
  if (isStray(press, lastPress)) {
    restlessUntil = press.timeStamp + REST_MS;
    root.toggleAttribute("data-restless", true);
    clearTimeout(calming);
    calming = setTimeout(() => root.removeAttribute("data-restless"), REST_MS);
  }
  lastPress = press;
}

/** Whether the tap that is being handled came from a restless finger. */
export function isRestlessTap(): boolean {
  return lastPress !== null && lastPress.timeStamp < restlessUntil;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(click: MouseEvent): void {
  // Keys and screen readers click without a count.
  if (click.detail === 0) forgetFinger();
  else if (isRestlessTap() && closest(click, "[data-guarded]")) swallow(click);
}

function onKeyDown(event: KeyboardEvent): void {
  forgetFinger();
  // A key that is held down would go on to press whatever gets the focus next.
  if (event.repeat && /^(Enter|\d)$/.test(event.key) && !closest(event, "input, textarea")) swallow(event);
}

export function guardTaps(): void {
  addEventListener("pointerdown", notePress, true);
  addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && forgetFinger(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
