/** Makes this page the speaker of the virtual board, or of a base that has none, until another page asks to be. */

import { listeners } from "../core/connection.js";
import { h } from "../core/dom.js";
import { MIXING } from "../core/facts.js";
import { call, downloadSound } from "../core/requests.js";
import { isParent, store } from "../core/store.js";
import { t } from "../core/text.js";
import { Mixer } from "./mixer.js";

/** A sound that took this long to load belongs to a moment that has passed. */
const LATE_MS = 2000;
const DEAD_AFTER_MS = 500;

/** @type {{ context: AudioContext, mixer: Mixer, touchedAt?: { clock: number, ms: number } } | undefined} */
let output;
/** Whether this page was the last to be touched. That outlasts a restart of the program. */
let wantsSound = false;
/** @type {Map<string, { done: Promise<unknown> }>} By channel, what is still loading. A stop drops it. */
const queues = new Map();
/** @type {Map<string, Promise<AudioBuffer | undefined>>} Recordings and prompt sounds. The browser caches the rest. */
const keptClips = new Map();

/** Attributes for whatever should bring the sound here. Browsers allow sound only from within a tap or a key press. */
export const SOUNDS_WHEN_TOUCHED = { onpointerup: takeSound, ontouchend: takeSound, onkeyup: takeSound };

/** The board's health asks for a speaker, or a voice, until a page plays its sound. */
export function soundOffer() {
  const isSilent = store.health?.parts.sound?.ok === false || store.health?.voice_needed;
  return isParent() && isSilent && h("button.button.primary", SOUNDS_WHEN_TOUCHED, t("sound-on-phone"));
}

async function takeSound() {
  const { context } = (output = liveOutput());
  output.touchedAt = { clock: context.currentTime, ms: performance.now() };
  // A browser with nothing to play on never resumes, and so leaves the sound where it is.
  await context.resume().catch(() => {});
  if (context.state !== "running") return;
  wantsSound = true;
  if (!store.sounding) claim();
  loadPromptClips(context);
}

const claim = () => call(`/api/pages/${store.page}/sound`).catch(() => {});

/** Returns the output, or a new one. After a screen lock an iPad's may not run, or say so while its clock stands. */
function liveOutput() {
  if (output?.touchedAt) {
    const { context, touchedAt } = output;
    const isRunning = context.state === "running" && context.currentTime !== touchedAt.clock;
    if (isRunning || performance.now() - touchedAt.ms <= DEAD_AFTER_MS) return output;
    context.close().catch(() => {});
  }
  // Otherwise an iPad that is set to silent plays nothing, and does not say why.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
  readAloud("", "", 0); // an iPad speaks only once it has done so within a tap
  const context = new AudioContext();
  return { context, mixer: new Mixer(context) };
}

listeners.add((news) => {
  if (!news || news.sounding === false) Object.keys(MIXING.shares).forEach(stop);
  if (news?.sounding === false && !news.page) wantsSound = false;
  // The dashboard may be back before the game is there to hear of it.
  if (wantsSound && (news?.page || news?.status === "online")) claim();
  if (store.sounding) news?.sounds?.forEach(play);
});

/** @param {Mqtt.SimSound} sound */
function play(sound) {
  const { volume, lane: channel, cue, words, language } = sound;
  if (output?.context.state !== "running") return;
  output.mixer.volume.gain.value = volume;
  if (!channel) return;
  if (!cue) return stop(channel);
  const [queue, lateAtMs] = [queues.get(channel) ?? { done: Promise.resolve() }, performance.now() + LATE_MS];
  queues.set(channel, queue);
  queue.done = Promise.all([clipOf(output.context, cue, sound), queue.done]).then(([clip]) => {
    if (queues.get(channel) !== queue || performance.now() >= lateAtMs) return;
    if (clip) output?.mixer.play(channel, clip);
    else if (words) readAloud(words, language, volume);
  });
}

/** @param {string} channel */
function stop(channel) {
  queues.delete(channel);
  output?.mixer.stop(channel);
  if (output && channel === "voice") window.speechSynthesis?.cancel();
}

/**
 * Says a line that has no sound with the browser's own voice, by choice one that needs no internet.
 * @type {(words: string, lang: string, volume: number) => void}
 */
function readAloud(words, lang, volume) {
  if (!window.speechSynthesis) return;
  const voice = speechSynthesis.getVoices().find((each) => each.localService && each.lang.startsWith(lang)) ?? null;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang, voice, volume }));
}

/**
 * Returns a family's recording or, failing that, the built-in variant or, failing that, undefined.
 * @type {(context: AudioContext, cue: string, sound: Mqtt.SimSound) => Promise<AudioBuffer | undefined>}
 */
async function clipOf(context, cue, { take, recording, lane, language }) {
  const ownKey = JSON.stringify([cue, recording]);
  if (recording && !keptClips.has(ownKey)) keptClips.set(ownKey, decoded(context, downloadSound(cue)));
  const address = addressOf(cue, take, lane === "voice" ? language : "en");
  return (await keptClips.get(ownKey)) ?? (await keptClips.get(address)) ?? decoded(context, fetch(address));
}

/** Fetches one at a time, so that they never stand in the way of a move. @param {AudioContext} context */
async function loadPromptClips(context) {
  for (const address of MIXING.prompt.map(([cue, variant]) => addressOf(cue, variant, "en"))) {
    if (!keptClips.has(address)) keptClips.set(address, decoded(context, fetch(address)));
    await keptClips.get(address);
  }
}

/** @type {(cue: string, variant: number, language: string) => string} */
const addressOf = (cue, variant, language) => `/sounds/${encodeURIComponent(cue)}/${variant}.wav?language=${language}`;

/** @type {(context: AudioContext, file: Promise<Response | File>) => Promise<AudioBuffer | undefined>} */
const decoded = (context, file) =>
  file.then(async (sound) => context.decodeAudioData(await sound.arrayBuffer())).catch(() => undefined);
