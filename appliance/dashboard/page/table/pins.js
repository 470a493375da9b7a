/** The mock pins, taps, and the buttons that make them. */

import { h, remember } from "../core/dom.js";
import { call } from "../core/requests.js";
import { toast } from "../core/sheets.js";
import { shownBoard, store } from "../core/store.js";
import { t } from "../core/text.js";

const TIMEOUT_MS = 5000;
const REPEAT_MS = 400;

/** @type {Promise<unknown>} Each line waits for the one before it, or a piece could land before it had left. */
let queue = Promise.resolve();
/** @type {Set<string>} */
const recentTaps = new Set();

/** @param {Mqtt.SimCell | Mqtt.SimButton | Mqtt.SimTap} line */
export function drivePins(line) {
  // Nothing is kept for later: a move that came in a minute late would surprise everyone.
  const send = () => store.lost || call(`/api/pages/${store.page}/pins`, line, { timeoutMs: TIMEOUT_MS });
  queue = queue.then(send).catch((problem) => toast(problem.message));
  return queue;
}

/**
 * The board decides what a tap does. One that is repeated before anything has changed is sent only now and then.
 * @param {Mqtt.SimTap["tap"]} kind
 * @param {{ seat?: number, cell?: number, fork?: number }} [touched]
 */
export function tap(kind, touched) {
  const line = { tap: kind, game: shownBoard()?.layout.game, ...touched };
  const key = JSON.stringify([line, store.state?.revision]);
  if (recentTaps.has(key)) return queue;
  recentTaps.add(key);
  setTimeout(() => recentTaps.delete(key), REPEAT_MS);
  return drivePins(line);
}

/** Whether a click comes from a key or a screen reader. @param {PointerEvent} click */
const isBare = (click) => click.detail === 0 && !click.pointerType;

/**
 * The attributes of a button that acts as a finger lands. A browser makes no click while another finger rests on the glass.
 * @param {() => unknown} act
 * @returns {Attributes}
 */
export const onTouch = (act) => ({
  onpointerdown: (event) => event.button === 0 && act(),
  onclick: (event) => isBare(event) && act(),
});

/**
 * Dice or the Slipper, which stays down for as long as it is held.
 * @param {"dice" | "slipper"} name
 * @param {(name: "dice" | "slipper", down: boolean) => unknown} onEdge
 * @param {Content} face
 */
export function holdButton(name, onEdge, face) {
  const state = remember(["held", name], () => ({ isDown: false }));
  const set = (/** @type {boolean} */ down) => state.isDown !== down && onEdge(name, (state.isDown = down));
  const onkey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== " " && event.key !== "Enter" && !state.isDown) return;
    event.preventDefault();
    set(event.type === "keydown");
  };
  /** @type {Attributes} */
  const listeners = {
    onpointerdown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      set(false); // a second finger is a press of its own, though the first still rests there
      set(true);
    },
    onlostpointercapture: () => set(false),
    onblur: () => set(false),
    onkeydown: onkey,
    onkeyup: onkey,
    oncontextmenu: (event) => event.preventDefault(),
    onclick: (event) => isBare(event) && [true, false].forEach(set),
  };
  const label = t(`virtual-board.${name}`);
  const looks = {
    key: name,
    class: state.isDown && "down",
    "aria-label": label,
    "aria-keyshortcuts": t(`shortcut.${name}`),
  };
  return h(`button.hold.${name}`, looks, listeners, h("span.face", face), h("span.label", label));
}
