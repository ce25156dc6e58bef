export { Cat } from "./Cat";
export { Cover } from "./Cover";
export { Food, Sack } from "./Food";
export { Mouse } from "./Mouse";
export { Jar, PowerPicture } from "./Powers";
export { SpaceFace } from "./SpaceFace";
