import { createContext } from "preact";

/** What the tutorial is saying now, for a Board that has its own speech bubble. */
export const GuideWords = createContext<string | null>(null);
