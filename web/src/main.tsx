import "./ui/theme.css";
import "./ui/button.css";
import "./ui/fields.css";
import "./ui/kit.css";
import "./host/tooOld.css";
import { effect } from "@preact/signals";
import { options, render } from "preact";
import { host } from "#host";
import { App } from "./app/App";
import { latePart } from "./app/lateParts";
import { settings, theme } from "./app/settings";
import { loadSite } from "./app/site";
import { configureAudio } from "./audio";
import { language, loadLanguage, wantedLanguage } from "./i18n";
import { followTranslators } from "./i18n/translators";
import { keepFocus } from "./input/focus";
import { guardTaps } from "./input/taps";
import { attempt } from "./ui";

const root = document.documentElement;

// Preact would run effects after the paint, when a quick player may already have tapped or typed.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

effect(() => {
  root.dataset.theme = theme.value;
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
});

effect(() => {
  root.lang = language.value;
  const { sound, speech } = settings.value;
  configureAudio({ muted: !sound, speech, language: language.value });
});

guardTaps();
keepFocus();

function start(app: HTMLElement): void {
  // The home page says so if this fails.
  loadSite().catch(() => {});

  // The first drawing waits for the language, so that no English flashes past.
  wantedLanguage.subscribe(async (code) => {
    await attempt(latePart(loadLanguage(code)));
    if (app.firstChild) return;
    render(<App />, app);
    followTranslators(app);
    host.start();
  });
}

// host/tooOld.ts takes it away in a browser that can't draw the boards.
const app = document.getElementById("app");
if (app) start(app);
