export interface Principle {
  /** Its messages are `principles.<id>.title`, `.text` and `.evidence`. */
  id: string;
  /** The coach's ideas whose mistakes it would prevent. */
  ideas: string[];
  /** The topic of the rules that leads to it, and lends it a picture. */
  topic: string;
  /** The position to solve. */
  position: string;
  /** For its `.evidence`. scripts/principles measures and writes them. */
  figures: Record<string, number>;
}

const FILES = import.meta.glob<Principle[]>("../../games/*/principles.json", {
  eager: true,
  import: "default",
});

export function principlesOf(game: string): Principle[] {
  return FILES[`../../games/${game}/principles.json`] ?? [];
}

/** `from` is the page that the back button leads to. It goes along from principle to principle. */
export function hashOf(page: "principles" | "solve", game: string, id: string, from: string | null): string {
  return `#/${page}/${game}/${id}${from ? `?${new URLSearchParams({ from })}` : ""}`;
}
