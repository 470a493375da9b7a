/** Asking things of the board, and sending and fetching files, which travel through MQTT in parts. */

import { find, h, once, redraw, remember } from "./dom.js";
import { FILE_BYTES } from "./facts.js";
import { toast } from "./sheets.js";
import { isOnline } from "./store.js";
import { t, translated } from "./text.js";

export const SOUND_FILES = "audio/*,.mp3,.m4a,.qta,.aac,.wav,.ogg,.opus,.amr,.3gp";
const TIMEOUT_MS = 310_000;
const KEEP_DOWNLOAD_MS = 60_000;

/** Why something was not done, in plain words. No caller need catch it: it ends up before the parent. */
export class Problem extends Error {}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Problem) event.preventDefault();
  toast(event.reason?.message);
});

/** Returns the dashboard's answer, or throws a Problem if that is no. @param {string} path */
export async function call(path, body = {}, { method = "POST", timeoutMs = TIMEOUT_MS } = {}) {
  const answer = await fetch(path, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(timeoutMs) })
    .then((response) => response.json())
    .catch(() => ({ error: t("board-unreachable") }));
  if (answer.status !== "ok") throw new Problem(translated(answer.error));
  return answer;
}

/** @param {string} action */
export const request = (action, body = {}) => call(`/api/request/${action}`, body);

/**
 * Draws what `load` gives or, until then, why it failed. It loads again when `follows` changes, or the board is back.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @param {(answer: T) => Content} draw
 * @param {unknown} [follows]
 */
export function loaded(name, load, draw, follows) {
  /** @type {{ answer?: T, problem?: string, loads: number }} */
  const result = remember(["answer", name], () => ({ loads: 0 }));
  const refresh = async () => {
    const number = ++result.loads;
    const outcome = await load().then(
      (answer) => ({ answer }),
      ({ message }) => ({ problem: message }),
    );
    if (number === result.loads) Object.assign(result, outcome);
  };
  if (isOnline() || !result.answer) once(["load", name, follows, isOnline()], refresh);
  return result.answer ? draw(result.answer) : result.problem && h("p.empty", { role: "alert" }, result.problem);
}

/** @param {keyof typeof FILE_BYTES} kind */
export const sizeLimit = (kind) => `${FILE_BYTES[kind] / 2 ** 20} MiB`;

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** Returns the board's name for what it was sent. @type {(file: Blob, kind: keyof typeof FILE_BYTES) => Promise<string>} */
export async function upload(file, kind) {
  if (file.size > FILE_BYTES[kind]) throw new Problem(t("file-too-large", { limit: sizeLimit(kind) }));
  if (!file.size) throw new Problem(t("file-empty"));
  let sent = { file: "", next: 0 };
  while (sent.next < file.size) {
    const bytes = new Uint8Array(await file.slice(sent.next, sent.next + FILE_BYTES.part).arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    sent = await request("upload", { data, file: sent.file || null, offset: sent.next });
  }
  return sent.file;
}

/** @param {string} action One that answers by offering a file. */
export async function download(action, body = {}) {
  const offer = await request(action, body);
  const parts = [];
  for (let offset = 0; offset !== null;) {
    const part = await request("download", { file: offer.file, offset });
    parts.push(bytesOf(part.data));
    offset = part.next;
  }
  return new File(parts, offer.name, { type: offer.media_type });
}

/** @param {string} cue */
export const downloadSound = (cue) => download("get_recording", { cue, prepared: true });

/** Hands a file to the browser. A page cannot tell whether it was saved, as Chrome may ask first. @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
  toast(t("file-handed-over", { file: file.name }));
}

/** It is always on the page, since Safari forgets a picker whose input is not. */
export const filePicker = () => h("input.file-picker", { type: "file", hidden: true });

/** @returns {Promise<File>} It never settles if the parent chooses none. */
export function chooseFile(accept = "") {
  const input = Object.assign(/** @type {HTMLInputElement} */ (find(".file-picker")), { accept, value: "" });
  input.click();
  const chosen = new Promise((resolve) => (input.onchange = () => input.files?.[0] && resolve(input.files[0])));
  return chosen.finally(() => setTimeout(redraw));
}
