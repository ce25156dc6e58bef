import "./scenery.css";

const FLOWERS = [
  [70, 330],
  [150, 372],
  [330, 350],
  [620, 380],
  [840, 368],
  [1120, 378],
  [1300, 335],
  [1385, 368],
];

function Cloud({ place }: { place: string }) {
  return (
    <svg class={`cloud ${place}`} viewBox="0 0 160 60" aria-hidden="true">
      <path d="M24 60a20 20 0 0 1 4-40 30 26 0 0 1 54-4 24 22 0 0 1 42 12 16 16 0 1 1 10 32z" />
    </svg>
  );
}

/** The landscape behind a page: day in the light theme, night in the dark one. */
export function Scenery() {
  return (
    <div class="scenery">
      <span class="sun" />
      <Cloud place="west" />
      <Cloud place="east" />
      <svg class="hills" viewBox="0 0 1440 400" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path class="far" d="M0 90Q200-30 480 90t520 0 440-40v350H0z" />
        <path class="middle" d="M0 210q260-110 600-20t840-50v260H0z" />
        <path class="near" d="M0 280q360-40 720 10t720-30v140H0z" />
        {FLOWERS.map(([x, y]) => (
          <g key={x} transform={`translate(${x} ${y})`}>
            <path
              class="petals"
              d="M0-8h0M8-2h0M5 7h0M-5 7h0M-8-2h0"
              stroke-width="10"
              stroke-linecap="round"
            />
            <circle r="4.5" fill="#FFCB2E" />
          </g>
        ))}
      </svg>
    </div>
  );
}
