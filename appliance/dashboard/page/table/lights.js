/** The LEDs of a mock base, or of one with no strip, as they would shine through the sheet and around the Slipper. */

import { listeners } from "../core/connection.js";
import { find, h, once } from "../core/dom.js";
import { SHEET_MM } from "../core/facts.js";
import { centerOf, placeOf, sizeOf } from "../core/places.js";
import { shownBoard, shownLayout, store } from "../core/store.js";

const RING_LEDS = 16;
const GAMMA = 2.2;
/** A real LED at a third of its power outshines any screen. */
const EXPOSURE = 1.5;
const WHITE = "255 255 255";

let frame = 0;
listeners.add((news) => {
  if (news?.["sim/leds"]) frame ||= requestAnimationFrame(paint);
});

/** A pixel is a millimeter. */
export function ledLayer() {
  const [width, height] = sizeOf(shownLayout());
  once(["leds", shownBoard()?.sheet, location.hash], paint);
  return h("canvas.layer.leds", { width, height });
}

export function slipperRing() {
  const lamps = Array.from({ length: RING_LEDS }, (_, index) => h("i", { "--turn": index / RING_LEDS }));
  return h("span.ring", lamps);
}

/** Returns an LED's color at full strength, as "r g b", and how lit it is. `hex` has the strip's duty cycles. */
function shine(hex = "000000") {
  const levels = [0, 2, 4].map((at) => (parseInt(hex.slice(at, at + 2), 16) / 255) ** (1 / GAMMA));
  const peak = Math.max(...levels);
  const hue = levels.map((level) => Math.round((255 * level) / (peak || 1))).join(" ");
  return { hue, strength: Math.min(1, peak * EXPOSURE) };
}

function paint() {
  frame = 0;
  const { cells = [], slipper = [] } = store["sim/leds"] ?? {};
  document.querySelectorAll(".ring i").forEach((lamp, index) => {
    const { hue, strength } = shine(slipper[index]);
    /** @type {HTMLElement} */ (lamp).style.color = `rgb(${hue} / ${strength})`;
  });
  const pen = /** @type {HTMLCanvasElement | null} */ (find(".leds"))?.getContext("2d");
  pen?.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  if (pen) cells.forEach((hex, cell) => paintCell(pen, cell, shine(hex)));
}

/** @type {(pen: CanvasRenderingContext2D, cell: number, light: ReturnType<shine>) => void} */
function paintCell(pen, cell, { hue, strength }) {
  if (!strength) return;
  const tint = (share = 1, color = hue) => `rgb(${color} / ${strength * share})`;
  /** `stops` has a color by the share of the radius. @type {(center: Point, radius: number, stops: object) => void} */
  const glow = ([x, y], radius, stops) => {
    const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
    for (const [share, color] of Object.entries(stops)) gradient.addColorStop(Number(share), color);
    pen.fillStyle = gradient;
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  };
  const { pitch, led } = SHEET_MM;
  const center = centerOf(shownLayout(), cell);
  const lamp = /** @type {Point} */ ([center[0] + led[0], center[1] + led[1]]);
  // Off the track the sheet has no window, and the light only shows through the paper.
  if (placeOf(shownLayout(), cell) === undefined) return glow(lamp, pitch * 0.3, { 0: tint(0.4), 1: tint(0) });
  glow(center, pitch * 0.66, { 0.5: tint(0), 0.6: tint(1, WHITE), 0.73: tint(0.9), 1: tint(0) });
  glow(lamp, pitch * 0.3, { 0.15: tint(1, WHITE), 0.36: tint(1), 1: tint(0) });
}
