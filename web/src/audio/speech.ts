/** Some engines never report the end of a sentence, so each gets only the time that it could need. */
const PATIENCE_MS = 1500;
const PATIENCE_PER_LETTER_MS = 90;

let enabled = false;
let language = "en";
let primed = false;
/** Sentences under way, each with the function that marks it as over. */
const pending = new Map<Promise<void>, () => void>();

function engine(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

export function setSpeech(on: boolean, pageLanguage: string): void {
  if (!on || pageLanguage !== language) hush();
  enabled = on;
  language = pageLanguage;
  // Chromium starts to load its voices only when first asked for them.
  if (on) engine()?.getVoices();
}

/** Local voices only: the others send the text, children's names included, to a server. */
function findVoice(): SpeechSynthesisVoice | undefined {
  const tag = (name: string) => name.toLowerCase().replace("_", "-");
  const base = (name: string) => tag(name).split("-")[0];
  const voices = (engine()?.getVoices() ?? []).filter(
    (voice) => voice.localService && base(voice.lang) === base(language),
  );
  const regional = voices.filter((voice) => tag(voice.lang) === tag(navigator.language));
  return voices.find((voice) => voice.default) ?? regional[0] ?? voices[0];
}

export function canSpeak(): boolean {
  return enabled && findVoice() !== undefined;
}

/** Call from a gesture: iOS speaks only once a first sentence has come from one, and pauses in sleep. */
export function wakeSpeech(): void {
  if (!enabled) return;
  if (engine()?.paused) engine()?.resume();
  if (primed || !canSpeak()) return;
  primed = true;
  void say(" ", { queue: true });
}

/** Speaks, cutting off what was being said unless `queue` is set. Resolves at the end, or at once if silent. */
export function say(text: string, { queue = false } = {}): Promise<void> {
  const voice = enabled && text ? findVoice() : undefined;
  if (!voice) return Promise.resolve();
  if (!queue) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.pitch = 1.1;

  let finish = () => {};
  const spoken = new Promise<void>((resolve) => {
    finish = resolve;
  });
  void speechDone().then(() => setTimeout(finish, PATIENCE_MS + PATIENCE_PER_LETTER_MS * text.length));
  pending.set(spoken, finish);
  void spoken.then(() => pending.delete(spoken));
  utterance.onend = finish;
  utterance.onerror = finish;
  engine()?.speak(utterance);
  return spoken;
}

export function hush(): void {
  if (pending.size === 0) return;
  engine()?.cancel();
  for (const finish of pending.values()) finish();
  pending.clear();
}

/** Resolves when everything said so far is over. */
export async function speechDone(): Promise<void> {
  await Promise.all(pending.keys());
}
