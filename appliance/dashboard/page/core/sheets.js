/** Sheets that rise from the bottom, where a thumb is, and the short messages that pass above the tabs. */

import { findByKey, h, hasLasted, once, redraw } from "./dom.js";
import { t } from "./text.js";
import { button, roundButton } from "./widgets.js";

const TOAST_MS = 6000;
const TOAST_MS_A_LETTER = 80;
const READING_MS = 700;
const REOPEN_WITHIN_MS = 15_000;

/** @typedef {{ key: string, title: string, openers: string[], problem?: string, draw: () => Content, close(): void }} Sheet */

/** @type {Set<Sheet>} */
const sheets = new Set();
let sheetCount = 0;
let message = { text: "", stay: false, atMs: 0 };

const topSheet = () => [...sheets].filter(({ key }) => findByKey(key)?.hasAttribute("open")).at(-1);

export const closeSheets = () => sheets.forEach((sheet) => sheet.close());

/**
 * @param {string} title
 * @param {(close: (answer?: unknown) => void) => Content} draw
 * @returns {Promise<any>} The answer with which it was closed.
 */
export function openSheet(title, draw) {
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  sheetHash = location.hash;
  redraw();
  return new Promise((resolve) => {
    const close = (/** @type {unknown} */ answer = undefined) => {
      /** @type {HTMLDialogElement | null} */ (findByKey(sheet.key))?.close();
      sheets.delete(sheet);
      resolve(answer);
      setTimeout(redraw);
    };
    const sheet = { key: `sheet-${sheetCount++}`, title, openers, draw: () => draw(close), close };
    sheets.add(sheet);
  });
}

/**
 * Asks before anything is destroyed. The question takes no tap until the screen has been left alone for a moment, so
 * neither a double tap nor a drumming finger can answer it.
 * @param {string} question
 * @param {string | string[]} consequence A paragraph, or several.
 * @param {string} yes
 */
export function askFirst(question, consequence, yes, look = "danger") {
  let earlyTaps = 0;
  return openSheet(question, (close) => {
    const isRead = hasLasted(["question", earlyTaps], READING_MS);
    const answer = (/** @type {boolean} */ isYes) => () => (isRead ? close(isYes) : earlyTaps++);
    return [
      [consequence].flat().map((text) => h("p", text)),
      h(
        "div.row.halves",
        button(t("cancel"), answer(false), { autofocus: true, "aria-disabled": !isRead }),
        button(yes, answer(true), { class: look, "aria-disabled": !isRead }),
      ),
      !isRead && h("div.shield", { onpointerdown: () => earlyTaps++ }),
    ];
  });
}

/** Shows a message for long enough to read it or, with `stay`, until the next one. An open sheet shows it inside. */
export function toast(text = "", { stay = false } = {}) {
  const sheet = topSheet();
  if (sheet) sheet.problem = text;
  message = { text: sheet ? "" : text, stay, atMs: performance.now() };
  redraw();
}

// A refusal must not stay over a second try that went well.
addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest(".button") && !message.stay && (message.text = ""),
  { capture: true },
);

/** Shows a message until the work is done, and returns its result. @type {<T>(text: string, work: Promise<T>) => Promise<T>} */
export function whileShowing(text, work) {
  toast(text, { stay: true });
  return work.finally(toast);
}

/** @param {Sheet} sheet */
function sheetDialog(sheet) {
  const { key, title, problem, draw } = sheet;
  const close = () => sheet.close();
  const onclick = (/** @type {Event} */ { target }) => (target === findByKey(key) ? close() : delete sheet.problem);
  once(key, () => /** @type {HTMLDialogElement} */ (findByKey(key)).showModal());
  const closeButton = roundButton("close", t("close"), close, "quiet");
  return h(
    "dialog.sheet",
    { key, "aria-label": title, onclose: close, onclick },
    h("div", h("header", h("h2", title), closeButton), draw(), problem && h("p.problem", { role: "alert" }, problem)),
  );
}

/** All that lies over the screen. */
export function overlays() {
  const { text, stay, atMs } = message;
  const isShown = text && (stay || !hasLasted(message, Math.max(TOAST_MS, text.length * TOAST_MS_A_LETTER)));
  const dialogs = [...sheets].map(sheetDialog);
  queueMicrotask(reopen);
  return [h("div", { id: "toast", role: "status" }, isShown && h("p", { key: atMs }, text)), dialogs];
}

// An open sheet has an entry in the browser's history, so that Back closes it. If the sheet was closed in another way,
// the entry stays for the next sheet, and Back passes over it.
let sheetHash = history.state?.sheet ? location.hash : null;
addEventListener("popstate", () => {
  if (!topSheet() && sheetHash === location.hash && !history.state?.sheet) history.back();
  closeSheets();
  redraw();
  sheetHash = history.state?.sheet ? location.hash : null;
});

// A phone reloads a page at will, such as while the parent is in the voice memo app. The buttons that led to the open
// sheet are then pressed again, and what was typed in it is put back.

/** @type {string[]} The keys of the buttons that lead to the sheet that this click opens. */
let openers = [];
/** @type {{ hash: string, openers: string[], typed: string[] } | null} */
const saved = JSON.parse(sessionStorage.getItem("sheet") ?? "null");

const typedFields = () =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll('dialog :is(input:not([type="radio"]), select)')]);

/** @param {MouseEvent} event */
function noteOpener({ target }) {
  const key = /** @type {Element} */ (target).closest('[aria-haspopup="dialog"]')?.getAttribute("data-key");
  openers = key ? [...(topSheet()?.openers ?? []), key] : [];
}

function saveSheet() {
  const [lowest] = sheets;
  const typed = typedFields().map(({ value }) => value);
  sessionStorage.setItem("sheet", JSON.stringify({ hash: location.hash, openers: lowest?.openers ?? [], typed }));
}

/** Presses the next of the saved buttons, if it is on the page yet. */
function reopen() {
  if (saved?.hash !== location.hash || !saved.openers.length || performance.now() > REOPEN_WITHIN_MS) return;
  const opener = findByKey(saved.openers[0]);
  if (!opener?.matches("[aria-haspopup]:enabled")) return;
  saved.openers.shift();
  opener.click();
  if (!saved.openers.length) queueMicrotask(() => typedFields().forEach(retype));
}

/** @type {(field: HTMLInputElement, index: number) => void} */
function retype(field, index) {
  field.value = saved?.typed[index] ?? field.value;
  field.dispatchEvent(new Event("change"));
}

addEventListener("click", noteOpener, { capture: true });
addEventListener("pagehide", saveSheet);
document.addEventListener("visibilitychange", saveSheet);
