import { Drawing, type Placement } from "../../../art/Drawing";
import { Cord } from "./parts";

export type FoodKind = "sausage" | "cracker" | "cheese";

const SAUSAGE = "M24 30Q27 72 71 75";

const DRAWINGS = {
  sausage: (
    <>
      <path d="M23 18 13 4l20-1zM82 75l14-11 1 21z" fill="#C9503A" />
      <path d={SAUSAGE} stroke-width="41" />
      <path d={SAUSAGE} stroke="#D95F43" stroke-width="31" />
      <path d="M15 39q8 42 53 45" stroke="#B9452F" stroke-width="7" />
      <path d="M30 29q1 13 7 22m8 8 3 2" stroke="#F7A98C" stroke-width="6" />
    </>
  ),
  cracker: (
    <>
      <path
        d="M40 12q10-11 20 0 14-4 18 10 14 4 10 18 11 10 0 20 4 14-10 18-4 14-18 10-10 11-20 0-14 4-18-10Q8 74 12 60 1 50 12 40 8 26 22 22q4-14 18-10z"
        fill="#E5A655"
      />
      <circle cx="50" cy="50" r="30" fill="#F5C882" stroke="none" />
      <path d="M50 50h0M41 34h0M59 34h0M32 50h0M68 50h0M41 66h0M59 66h0" stroke="#A9672B" stroke-width="7" />
    </>
  ),
  cheese: (
    <>
      <path d="M6 48 62 16q26 6 32 28z" fill="#FFE58A" />
      <path d="M6 48l88-4v36L6 86V73q9-1 9-7t-9-6z" fill="#FFC83D" />
      <g fill="#E39A1B" stroke="none">
        <circle cx="36" cy="63" r="7" />
        <circle cx="59" cy="71" r="5" />
        <circle cx="77" cy="58" r="7.5" />
        <ellipse cx="61" cy="32" rx="9" ry="4" fill="#F5BE45" />
      </g>
    </>
  ),
};

export function Food({ kind = "sausage", ...placement }: Placement & { kind?: FoodKind }) {
  return (
    <Drawing {...placement}>
      <g stroke-width="5">{DRAWINGS[kind]}</g>
    </Drawing>
  );
}

/** An amount of food as the fewest tokens, largest first. */
export function tokens(amount: number): FoodKind[] {
  return [
    ...Array<FoodKind>(Math.floor(amount / 10)).fill("cheese"),
    ...Array<FoodKind>(Math.floor((amount % 10) / 5)).fill("cracker"),
    ...Array<FoodKind>(amount % 5).fill("sausage"),
  ];
}

export function Sack(placement: Placement) {
  return (
    <Drawing {...placement}>
      <path d="M38 28 27 8q8-5 14 1 9-9 18 0 6-6 14-1L62 28z" fill="#E3BE86" stroke-width="4" />
      <path d="M38 27Q8 42 7 72q0 24 43 24t43-24Q92 42 62 27z" fill="#EED3A2" stroke-width="4" />
      <path d="M78 43q14 16 13 31-2 20-41 20 36-8 28-51z" fill="#D9B075" stroke="none" />
      <Cord d="M35 28q15 5 30 0m-2 1q10-3 17 2" colour="#D95F43" width={3.5} />
    </Drawing>
  );
}
