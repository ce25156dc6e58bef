/** The picture book's paints. Drawings keep them in the dark theme too. */
export const INK = "#4A2E1B";
export const PAPER = "#FFF6E5";
export const WHITE = "#FFFFFF";
export const ORANGE = "#F5862B";
export const ORANGE_SHADE = "#DB6A16";
export const GREEN = "#6DB54A";
export const GREEN_SHADE = "#4C9638";
export const HONEY = "#E3AE63";
export const BROWN = "#A8683A";
export const RED = "#E5483D";
export const RED_SHADE = "#C2332E";
export const YELLOW = "#FFD23F";
export const YELLOW_SHADE = "#F0AE1E";
export const BLUE = "#4D9FE6";
export const SKY = "#BFE5F7";
export const PINK = "#FFB3BE";
export const PURPLE = "#A070D6";
