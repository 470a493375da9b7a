/**
 * The stream of news from the dashboard. It is not a WebSocket, which some versions of Safari never open on a home
 * network. A locked phone leaves a stream that looks open and is dead, so silence counts as a loss. A hidden page lets
 * go of its own, since a browser has only six connections for all its tabs.
 */

import { redraw } from "./dom.js";
import { request } from "./requests.js";
import { isOnline, isParent, store, update } from "./store.js";

const SILENCE_MS = 7000;
const RETRY_MS = [200, 500, 1000, 2000, 4000];

/** @type {Set<(news: Topics | null) => void>} They hear each message at once, and null when the stream is closed. */
export const listeners = new Set([shareClock]);

/** @type {EventSource | undefined} */
let stream;
let failures = 0;
let retryTimer = 0;
let frame = 0;

export function stayConnected() {
  const follow = () => (document.hidden ? hangUp() : reconnect());
  document.addEventListener("visibilitychange", follow);
  addEventListener("pageshow", (event) => event.persisted && follow());
  addEventListener("online", follow);
  reconnect();
}

export function reconnect() {
  retryIn(SILENCE_MS);
  stream = new EventSource("/events");
  stream.onerror = () => retryIn(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  stream.onmessage = ({ data }) => hear(JSON.parse(data));
}

/** @param {Topics} news */
function hear(news) {
  failures = 0;
  clearTimeout(retryTimer);
  retryTimer = setTimeout(reconnect, SILENCE_MS);
  update({ ...news, lost: false });
  listeners.forEach((listener) => listener(news));
  if (Object.keys(news).every((topic) => topic === "sim/leds")) return; // they are painted apart, 30 times a second
  // At most once a frame, so that a slow device skips ahead instead of falling behind.
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(redraw);
}

function hangUp() {
  clearTimeout(retryTimer);
  stream?.close();
  listeners.forEach((listener) => listener(null));
}

/** @param {number} delayMs */
function retryIn(delayMs) {
  hangUp();
  update({ lost: true });
  redraw();
  retryTimer = setTimeout(reconnect, delayMs);
}

export const phoneZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * A Pi has no clock battery and may have no internet, so a parent's phone gives it the time, and its first zone.
 * @param {Topics | null} news
 */
function shareClock(news) {
  if (!news || !isParent() || !isOnline()) return;
  // The parent has asked for nothing, so a failure is not hers to read: the board's health shows an unset clock.
  if (news.status) request("clock", { epoch_s: Date.now() / 1000 }).catch(() => {});
  const needsZone = (news.status || news.settings) && store.settings?.time_zone === "";
  // A browser that hides where it is says UTC. The board's own zone is the better guess then.
  if (needsZone && !/^(Etc\/|UTC|GMT)/.test(phoneZone()))
    request("settings", { time_zone: phoneZone() }).catch(() => {});
}
