/** One voice of an effect. Times are in seconds; the pitch glides through `hertz`. */
export interface Note {
  wave: OscillatorType | "noise";
  hertz: readonly number[];
  at: number;
  length: number;
  volume: number;
}

function note(wave: Note["wave"], hertz: number[], length: number, volume: number, at = 0): Note {
  return { wave, hertz, at, length, volume };
}

/** A run on a toy xylophone, in semitones above the C over middle C. */
function chime(semitones: number[], gap: number, at = 0): Note[] {
  return semitones.flatMap((semitone, index) => {
    const hertz = 523.25 * 2 ** (semitone / 12);
    const start = at + index * gap;
    return [note("sine", [hertz], 0.45, 0.3, start), note("sine", [hertz * 4], 0.08, 0.05, start)];
  });
}

/** Wood on wood. */
function knock(hertz: number, at = 0, volume = 0.4): Note[] {
  return [
    note("triangle", [hertz, hertz * 0.6], 0.07, volume, at),
    note("noise", [hertz * 5], 0.03, volume, at),
  ];
}

export const EFFECTS = {
  tap: knock(620, 0, 0.2),
  place: knock(340),
  dice: [0, 0.09, 0.2, 0.28, 0.41, 0.5].flatMap((at, index) =>
    knock(420 + ((index * 170) % 310), at, 0.4 - at / 2),
  ),
  hop: [note("sine", [260, 560, 480], 0.17, 0.35)],
  flip: [note("noise", [700, 2800], 0.2, 0.3), ...knock(280, 0.24, 0.25)],
  pop: [note("sine", [380, 1100], 0.09, 0.35)],
  carrot: [
    note("noise", [1900], 0.07, 0.5),
    note("noise", [1400], 0.07, 0.5, 0.11),
    ...chime([4, 7, 12], 0.09, 0.22),
  ],
  lucky: chime([0, 4, 7, 12, 16, 19], 0.07),
  nudge: [note("sine", [392], 0.16, 0.2), note("sine", [349, 392], 0.24, 0.2, 0.15)],
  turn: chime([-5, 0], 0.12),
  win: [...chime([0, 4, 7, 12], 0.13), ...chime([9, 12], 0.15, 0.7), ...chime([4, 7, 12, 16], 0.02, 1.1)],
  food: chime([7, 12], 0.07),
  sack: [note("sine", [170, 70], 0.2, 0.6), ...chime([0, 7, 12], 0.08, 0.14)],
  cat: [
    note("triangle", [480, 820, 760, 400], 0.65, 0.3),
    note("sawtooth", [480, 820, 760, 400], 0.65, 0.04),
  ],
  steal: [note("sine", [950, 320], 0.3, 0.25), note("noise", [2600, 600], 0.25, 0.15)],
  candy: chime([12, 16, 19, 24], 0.05),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof EFFECTS;
