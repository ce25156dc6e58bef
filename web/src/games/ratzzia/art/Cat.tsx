import { INK, PAPER, PINK } from "../../../art/palette";
import { Cord, Scene } from "./parts";

export type Mood = "asleep" | "stirring" | "pouncing";

const FUR = "#F29A3F";
const STRIPE = "#CF6F1E";

function OpenEye({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 48)`}>
      <ellipse rx="9" ry="8.5" fill="#D5EE7A" stroke-width="2.5" />
      <ellipse cx="-1.5" rx="2.8" ry="6.5" fill={INK} stroke="none" />
      <circle cx="1.5" cy="-3" r="2" fill="#fff" stroke="none" />
    </g>
  );
}

const SHUT_MOUTH = <path d="M41 66q5 5 9-2 4 7 9 2" stroke-width="2.2" />;

const FACES = {
  asleep: (
    <>
      <path d="M23 50q8 8 16 0M61 50q8 8 16 0" />
      {SHUT_MOUTH}
    </>
  ),
  stirring: (
    <>
      <OpenEye x={31} />
      <path d="M20 39l21 4M61 50q8 7 16 0" />
      {SHUT_MOUTH}
    </>
  ),
  pouncing: (
    <>
      <OpenEye x={31} />
      <OpenEye x={69} />
      <path d="M20 35l21 7M80 35l-21 7" />
      <path d="M36 65q9 3 14-2 5 5 14 2-2 15-14 15T36 65z" fill="#8E2F35" stroke-width="2.2" />
      <path d="M43 77q7-8 14 0-7 4-14 0z" fill={PINK} stroke="none" />
      <path d="m39 66 3 7 3-7zM55 66l3 7 3-7z" fill="#fff" stroke-width="1.2" />
    </>
  ),
};

function CatHead({ mood }: { mood: Mood }) {
  return (
    <>
      <path d="M12 42Q6 18 14 5q16 4 26 18zM88 42q6-24-2-37-16 4-26 18z" fill={FUR} />
      <path d="M17 32q-3-11 1-19 8 3 13 10zM83 32q3-11-1-19-8 3-13 10z" fill={PINK} stroke="none" />
      <path
        d="M50 19c24 0 40 13 41 31l6 7-6 2 3 7-7 1Q77 85 50 85T13 67l-7-1 3-7-6-2 6-7c1-18 17-31 41-31z"
        fill={FUR}
      />
      <path d="M50 24v11M40 25l2 8M60 25l-2 8" stroke={STRIPE} stroke-width="4.5" />
      <ellipse cx="50" cy="69" rx="21" ry="14" fill={PAPER} stroke="none" />
      {FACES[mood]}
      <path d="M45 57h10l-5 6z" fill="#EE7784" stroke-width="2.2" />
      <path d="M27 65 4 69M28 71 9 80M73 65l23 4M72 71l19 9" stroke-width="1.7" />
    </>
  );
}

function Paw({ transform }: { transform: string }) {
  return (
    <g transform={transform}>
      <path d="m-14-10-3-13 9 8M-3-16l3-13 3 13M14-10l3-13-9 8" fill="#fff" stroke-width="2" />
      <path d="M-12 38V13a18 18 0 1 1 24 0v25" fill={FUR} />
      <g fill={PINK} stroke="none">
        <ellipse cy="5" rx="8" ry="6" />
        <circle cx="-9.5" cy="-5" r="3.6" />
        <circle cy="-9" r="3.6" />
        <circle cx="9.5" cy="-5" r="3.6" />
      </g>
    </g>
  );
}

function Pouncing() {
  return (
    <>
      <Cord d="M105 104q44 6 44-22" colour={FUR} width={9} />
      <Paw transform="translate(22 42) rotate(-36)" />
      <Paw transform="translate(138 42) rotate(36)" />

      <path d="M46 60 35 80q10 10 13 20 6 22 32 22t32-22q3-10 13-20l-11-20z" fill={FUR} stroke="none" />
      <path d="M35 80q10 10 13 20 6 22 32 22t32-22q3-10 13-20" />
      <ellipse cx="80" cy="96" rx="19" ry="20" fill={PAPER} stroke="none" />
      <g fill={PAPER}>
        <ellipse cx="55" cy="118" rx="13" ry="8" transform="rotate(-25 55 118)" />
        <ellipse cx="105" cy="118" rx="13" ry="8" transform="rotate(25 105 118)" />
      </g>
      <g transform="translate(32 -2) scale(.96)">
        <CatHead mood="pouncing" />
      </g>
    </>
  );
}

function Lying({ mood }: { mood: Mood }) {
  const asleep = mood === "asleep";
  return (
    <>
      {!asleep && (
        <g class="rz-cat-tail">
          <Cord d="M138 72q19-8 12-30-5-16 3-26" colour={FUR} width={10} />
        </g>
      )}
      <rect x="5" y="80" width="150" height="18" rx="9" fill="#5FA8A0" />
      <path d="M50 86Q48 30 100 30q46 0 46 40 0 16-14 16z" fill={FUR} />
      <path d="M93 35q5 7 3 16M109 36q5 8 2 17M125 42q4 7 0 15" stroke={STRIPE} stroke-width="5.5" />
      {asleep && <Cord d="M141 73q-4 14-42 10" colour={FUR} width={10} />}
      <g transform={asleep ? "translate(4 22) rotate(-7) scale(.8)" : "translate(8 6) scale(.84)"}>
        <CatHead mood={mood} />
      </g>
      <g fill={PAPER}>
        <rect x="17" y="76" width="25" height="14" rx="7" />
        <rect x="61" y="76" width="25" height="14" rx="7" />
      </g>
      {asleep && <path d="M94 13h9l-9 10h9M111 2h13l-13 14h13" stroke="#5B8FC7" stroke-width="3.5" />}
    </>
  );
}

export function CatShapes({ mood }: { mood: Mood }) {
  return mood === "pouncing" ? (
    <g transform="translate(16 1) scale(.8)">
      <Pouncing />
    </g>
  ) : (
    <Lying mood={mood} />
  );
}

export function Cat({ mood }: { mood: Mood }) {
  return (
    <Scene width={160} height={100}>
      <CatShapes mood={mood} />
    </Scene>
  );
}
