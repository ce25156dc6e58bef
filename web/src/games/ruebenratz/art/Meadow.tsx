const CLOUD = "M0 0c-30 0-32-34-4-36 0-34 50-44 62-14 22-16 50 0 44 22 24 2 22 28 0 28z";
const CLOUDS = ["120 150", "1330 110", "1090 220", "330 250"];
const TREES = ["95 392", "215 372", "1400 372", "1510 398", "640 330", "985 350"];

/** Spread evenly but not in rows, and the same every time. */
function scatter(count: number, top: number, height: number) {
  return Array.from({ length: count }, (_, index) => {
    const x = Math.round(((index * 0.7549) % 1) * 1600);
    const y = Math.round(top + ((index * 0.5698) % 1) * height);
    return `translate(${x} ${y})`;
  });
}

/** The landscape behind the table. Its colours come from the style sheet: day, or a starry night. */
export function Meadow() {
  return (
    <svg class="rr-meadow" viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h1600v1000H0z" fill="var(--rr-sky)" />
      <g fill="var(--rr-star)">
        {scatter(60, 10, 330).map((at) => (
          <path key={at} d="M0-7l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" transform={at} />
        ))}
      </g>
      <g fill="var(--rr-cloud)">
        {CLOUDS.map((at) => (
          <path key={at} d={CLOUD} transform={`translate(${at})`} />
        ))}
      </g>
      <path d="M0 400Q250 300 520 340T1050 350 1600 390V1000H0z" fill="var(--rr-far)" />
      <g fill="var(--rr-tuft)">
        {TREES.map((at) => (
          <path key={at} d="M-5 0v-22C-48-20-38-92 0-92S48-20 5-22V0z" transform={`translate(${at})`} />
        ))}
      </g>
      <path d="M0 470Q400 390 800 440T1600 440V1000H0z" fill="var(--rr-grass)" />
      <path d="M0 760Q400 690 800 770T1600 740V1000H0z" fill="var(--rr-near)" />
      {scatter(96, 490, 500).map((at, index) => (
        <g key={at} transform={at} stroke-linecap="round">
          {index % 3 > 0 ? (
            <path d="M-7 0l-5-12M0 0v-17M7 0l5-12" stroke="var(--rr-tuft)" stroke-width="4" />
          ) : (
            <>
              <path d="M0-7h0M7-2h0M4 6h0M-4 6h0M-7-2h0" stroke="var(--rr-petal)" stroke-width="9" />
              <circle r="4" fill="#FFD23F" />
            </>
          )}
        </g>
      ))}
    </svg>
  );
}
