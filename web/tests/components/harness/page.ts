/**
 * What a player does and finds. Time passes only where a test says so, and the host answers in no time, so
 * every test runs the same way on any machine. There is no layout here: that is for the tests in a browser.
 */
import { within } from "@testing-library/dom";
import { vi } from "vitest";
import { navigate } from "../../../src/app/router";
import { changeSettings, type Settings } from "../../../src/app/settings";
import { inUse } from "../../../src/app/storage";
import { answers, type Table } from "./host";

/** Enough for all that follows a move at the speed "instant". */
const MOMENT_MS = 200;

let heardBefore = new Set<Element>();

/** Lets the page do all that it can while the clock stands still. No frame is drawn. */
export async function withinTheFrame(): Promise<void> {
  do await vi.dynamicImportSettled();
  while (await answers());
}

export async function pass(ms = MOMENT_MS, step = 50): Promise<void> {
  await withinTheFrame();
  for (let left = ms; left > 0; left -= step) {
    await vi.advanceTimersByTimeAsync(step);
    await withinTheFrame();
  }
}

/** Puts these texts into the device's storage, as if the page had found them at its start. */
export function keep(items: Record<string, string>): void {
  for (const [name, text] of Object.entries(items)) localStorage.setItem(`ratz.${name}`, text);
  for (const { reread } of inUse.values()) reread();
}

export function go(place: Table | string, settings: Partial<Settings> = {}): void {
  if (Object.keys(settings).length > 0) changeSettings(settings);
  heardBefore = new Set(all("#announcements p"));
  navigate(typeof place === "string" ? place : `#/t/${place.id}`);
}

export async function open(place: Table | string, settings: Partial<Settings> = {}): Promise<void> {
  go(place, settings);
  await pass();
}

export const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
export const texts = (selector: string) => all(selector).map(({ textContent }) => textContent?.trim());
export const focused = () => document.activeElement;

export function one(selector: string): HTMLElement {
  const found = all(selector);
  if (found.length !== 1) throw new Error(`${selector} is there ${found.length} times`);
  return found[0] as HTMLElement;
}

export const text = (selector: string) => one(selector).textContent?.trim();

/** An open dialog hides all else. Without styles nothing more is hidden, and asking would be slow. */
export function byRole(role: string, name?: string | RegExp, more = {}): HTMLElement[] {
  const scope = all("dialog[open]").at(-1) ?? document.body;
  return within(scope).queryAllByRole(role, { name, hidden: true, ...more });
}

function only(role: string, name: string | RegExp): HTMLElement {
  const found = byRole(role, name);
  if (found.length !== 1) throw new Error(`the ${role} ${name} is there ${found.length} times`);
  return found[0] as HTMLElement;
}

export const button = (name: string | RegExp) => only("button", name);
export const link = (name: string | RegExp) => only("link", name);
export const checkbox = (name: string | RegExp) => only("checkbox", name);
export const card = (square: number) => one(`[data-square="${square}"]`);
export const control = (name: string) => one(`[data-control="${name}"]`);

/** What a screen reader was told since the page was opened. The page keeps only the latest. */
export const heard = () =>
  all("#announcements p")
    .filter((line) => !heardBefore.has(line))
    .map(({ textContent }) => textContent);

/** With a mouse. */
export function clickNow(target: HTMLElement, where: PointerEventInit = {}): void {
  const options = { bubbles: true, cancelable: true, composed: true, pointerType: "mouse", ...where };
  target.dispatchEvent(new PointerEvent("pointerdown", options));
  target.focus();
  target.dispatchEvent(new PointerEvent("pointerup", options));
  target.dispatchEvent(new PointerEvent("click", { ...options, detail: 1 }));
}

/** With what a browser does about Enter on a button and Escape in a dialog. */
export function pressNow(key: string): void {
  const target = (focused() ?? document.body) as HTMLElement;
  if (!target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))) return;
  if (key === "Enter") target.click();
  if (key === "Escape")
    all("dialog[open]")
      .at(-1)
      ?.dispatchEvent(new Event("cancel", { cancelable: true }));
}

export async function click(target: HTMLElement, where?: PointerEventInit): Promise<void> {
  clickNow(target, where);
  await pass();
}

export async function press(key: string): Promise<void> {
  pressNow(key);
  await pass();
}
