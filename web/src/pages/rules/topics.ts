import type { GameModule } from "../../games/contract";
import type { Topic } from "./parts";

const TOPICS = import.meta.glob<Topic[]>("../../games/*/rules/index.tsx", { eager: true, import: "default" });

export function topicsOf({ name }: GameModule): Topic[] {
  return TOPICS[`../../games/${name}/rules/index.tsx`] ?? [];
}
