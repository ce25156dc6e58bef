import { Drawing, type Placement } from "../../../art/Drawing";
import { Butterfly, Duck, Fish, Frog, Ladybird, Owl, Pig, Snail } from "./animals";
import { Apple, Boat, Flower, House, Mushroom, Sun, Tree, Umbrella } from "./things";

/** In the engine's order. Neighbours differ in colour and in outline. */
const PICTURES = [
  ["snail", Snail],
  ["apple", Apple],
  ["fish", Fish],
  ["sun", Sun],
  ["tree", Tree],
  ["pig", Pig],
  ["boat", Boat],
  ["ladybird", Ladybird],
  ["duck", Duck],
  ["umbrella", Umbrella],
  ["frog", Frog],
  ["mushroom", Mushroom],
  ["butterfly", Butterfly],
  ["owl", Owl],
  ["flower", Flower],
  ["house", House],
] as const;

/** The word by which messages select a picture's name. */
export function pictureId(picture: number | null): string {
  return PICTURES[picture ?? -1]?.[0] ?? "other";
}

export function Picture({ picture, ...place }: Placement & { picture: number }) {
  const Art = PICTURES[picture]?.[1];
  return <Drawing {...place}>{Art && <Art />}</Drawing>;
}
