// Plays in the frame, and tells the test how it goes by asking for addresses.
const frame = document.querySelector("iframe");
const OFFER = '.table[data-settled="true"] [data-first]';
let loads = 0;
frame.onload = () => loads++;

const tell = (news) => fetch(`news/${encodeURIComponent(news)}`).catch(() => {});
const look = (selector) => frame.contentDocument?.querySelector(selector);
const seq = () => Number(look(".table")?.dataset.seq);

async function until(condition) {
  while (!condition()) await new Promise((later) => setTimeout(later, 100));
  return condition();
}

async function move() {
  const offer = await until(() => look(OFFER));
  const before = seq();
  offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await until(() => seq() > before && look(OFFER));
}

const settings = { speed: "instant", sound: false, speech: false };
localStorage.setItem("ratz.settings", JSON.stringify({ version: 1, data: settings }));
frame.src = "/family/ratz/";
await until(() => look(".site-ready"));
frame.contentWindow.location.hash = "#/new/ruebenratz";
(await until(() => look(".setup-go button"))).click();
await move();
const stored = seq();
await tell("playing");

await until(() => loads > 1 && look(OFFER));
const found = seq();
await move();
await tell(`${loads - 1} reload, ${stored - found} moves lost`);
