import { computed, signal } from "@preact/signals";
import { stored } from "./storage";

/** What each speed multiplies an animation's length by. */
const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 } as const;
const THEMES = ["auto", "light", "dark"] as const;

export interface Settings {
  /** A language code, or "auto" for the browser's. */
  language: string;
  sound: boolean;
  speech: boolean;
  speed: keyof typeof PACES;
  theme: (typeof THEMES)[number];
  /** The player looks for the matching card. */
  findCard: boolean;
  /** The player taps each square of a hop. */
  countHops: boolean;
  /** The coach asks "Are you sure?" before a large mistake. */
  tutor: boolean;
}

const DEFAULTS: Settings = {
  language: "auto",
  sound: true,
  speech: true,
  speed: "normal",
  theme: "auto",
  findCard: false,
  countHops: false,
  tutor: false,
};

function revive(data: unknown): Settings {
  const sound = Object.entries(data ?? {}).filter(
    ([key, value]) => typeof value === typeof DEFAULTS[key as keyof Settings],
  );
  const found: Settings = { ...DEFAULTS, ...Object.fromEntries(sound) };
  if (!Object.hasOwn(PACES, found.speed)) found.speed = DEFAULTS.speed;
  if (!THEMES.includes(found.theme)) found.theme = DEFAULTS.theme;
  return found;
}

/** What has been chosen on this device stays. */
function merge(own: Settings, restored: Settings): Settings {
  const chosen = Object.entries(own).filter(([key, value]) => value !== DEFAULTS[key as keyof Settings]);
  return { ...restored, ...Object.fromEntries(chosen) };
}

/** This device's settings. A component that reads `settings.value` is redrawn when they change. */
export const settings = stored("settings", 1, revive, merge);

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.value, ...change });
}

function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersDark = mediaSignal("(prefers-color-scheme: dark)");

/** CSS animations are stilled by the theme; those started from script must check this. */
export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");

export const pace = computed(() => PACES[settings.value.speed]);

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== "auto") return chosen;
  return prefersDark.value ? "dark" : "light";
});
