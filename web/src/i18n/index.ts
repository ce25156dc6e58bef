import { computed, signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { settings } from "../app/settings";

type Messages = Record<string, string>;
export type Params = Record<string, string | number | boolean | Date | null | undefined>;

// A translation's index gathers its files, one for each area, so that it loads as one chunk.
const translations = import.meta.glob<object>("../locales/*/index.ts", { import: "default" });
const merged = (areas: object): Messages => Object.assign({}, ...Object.values(areas));
// The coach's English is the engine's own file.
const english = merged(
  import.meta.glob(
    ["../locales/en/*.json", "../../../src/ratz/bots/reasons.json", "!**/{rules,principles}.json"],
    {
      eager: true,
      import: "default",
    },
  ),
);

/** One language for each folder in locales/, English first. */
export const LANGUAGES = ["en", ...Object.keys(translations).map((path) => path.split("/")[2] ?? "")];

function catalogueOf(language: string, messages: Messages) {
  return { language, messages, formats: new Map<string, IntlMessageFormat>() };
}

const catalogue = signal(catalogueOf("en", english));

/** The code of the language on show. */
export const language = computed(() => catalogue.value.language);

/** The setting if we have that language, else the first of the browser's that we have. */
export const wantedLanguage = computed(() => {
  const wishes = [settings.value.language, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  return wishes.find((code) => code !== undefined && LANGUAGES.includes(code)) ?? "en";
});

export async function loadLanguage(code: string): Promise<void> {
  const areas = await translations[`../locales/${code}/index.ts`]?.();
  if (code === wantedLanguage.peek()) catalogue.value = catalogueOf(code, areas ? merged(areas) : english);
}

/** The rules and the principles are long, and only pages that are fetched late use their messages. */
export async function loadLateMessages(): Promise<void> {
  const areas = await Promise.all([
    import("../locales/en/rules.json"),
    import("../locales/en/principles.json"),
  ]);
  Object.assign(english, ...areas.map((area) => area.default));
}

export function hasMessage(key: string): boolean {
  return Object.hasOwn(english, key);
}

/** An ICU message in this device's language. A component that calls it is redrawn when that changes. */
export function t(key: string, params?: Params): string {
  const { language, messages, formats } = catalogue.value;
  try {
    let format = formats.get(key);
    if (!format) {
      // The static site has its own words for some messages. Other builds leave site.json out.
      const message = messages[`site.${key}`] ?? messages[key] ?? english[key];
      if (message === undefined) throw new Error("there is no such message");
      format = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
      formats.set(key, format);
    }
    return String(format.format(params));
  } catch (error) {
    console.error(`Message ${key}: ${error}`);
    return key;
  }
}

/** "Mia, Opa and Ben". */
export function formatList(items: readonly string[]): string {
  // Our English is British, with no comma before "and".
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value).format(items);
}

/** A language's name in that language. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}
