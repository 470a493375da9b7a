/** The pictures, buttons, menus and fields that every screen is made of. */

import { h, redraw, remember } from "./dom.js";
import { ICONS } from "./icons.js";
import { t } from "./text.js";

const DOUBLE_TAP_MS = 500;

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** @param {string} name Of one of the game's pictures. Without a label it is decoration. */
export const picture = (name, label = "") =>
  h("img.picture", { src: `/pictures/${encodeURIComponent(name)}.svg`, alt: label, draggable: "false" });

/** @param {Content} content */
export const note = (content) => content && h("p.note", content);

/** @type {(title: string, ...content: Content[]) => Shape} */
export const panel = (title, ...content) => h("section.panel", h("h2", title), content);

/** `backTo` is the address of the screen that it lies under, if any. @type {(title: string, backTo: string, ...content: Content[]) => Shape} */
export function screen(title, backTo, ...content) {
  const back = backTo && h("a.button.round", { href: backTo, "aria-label": t("back") }, icon("back"));
  return h("div.stack", h("div.row.heading", back, h("h1", title)), content);
}

/** @type {Set<unknown>} The keys of the buttons that have just been tapped, or are still at work. */
const resting = new Set();

/** @type {(key: unknown, act: () => unknown) => Promise<void>} */
async function unlessResting(key, act) {
  if (resting.has(key)) return;
  resting.add(key);
  const work = act();
  Promise.allSettled([work, new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]).then(() => {
    resting.delete(key);
    redraw();
  });
  await work;
}

/**
 * One that has a `key`, and does more than open a sheet, takes a double tap as one tap.
 * @param {Content} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function button(label, act, attributes = {}) {
  const { key, "aria-haspopup": opensSheet } = attributes;
  const onclick = () => (key && !opensSheet ? unlessResting(key, act) : act());
  return h("button.button", { type: "button", onclick, "aria-disabled": resting.has(key) || null }, attributes, label);
}

/** @type {(sign: keyof typeof ICONS, label: string, act: () => unknown, look?: string) => Shape} */
export const roundButton = (sign, label, act, look = "") =>
  button(icon(sign), act, { class: `round ${look}`, "aria-label": label });

/** @param {string} key Of a button that does nothing but open a sheet, and so may be pressed again after a reload. */
export const opens = (key) => ({ key, "aria-haspopup": "dialog" });

/**
 * A row of a menu. It leads to an address, or does something. In a sheet, it closes the sheet first.
 * @param {keyof typeof ICONS | Shape} sign
 * @param {string} title
 * @param {string | (() => unknown)} target
 * @param {Attributes & { detail?: string | false }} [attributes] `detail` goes under the title.
 */
export function entry(sign, title, target, { detail, ...attributes } = {}) {
  const content = [
    typeof sign === "string" ? icon(sign) : sign,
    h("span.grow", title, detail && h("span.note", detail)),
  ];
  if (typeof target === "string") return h("a.entry", { href: target }, attributes, content, icon("next"));
  const onclick = (/** @type {any} */ { currentTarget }) => {
    currentTarget.closest("dialog")?.close();
    return target();
  };
  return h("button.entry", { onclick }, attributes, content);
}

/** @param {Content[]} rows */
export const entries = (...rows) => h("div.entries", rows);

/**
 * @param {string} saveLabel
 * @param {(values: Record<string, any>) => unknown} save Takes what is in each field, by its `name`.
 * @param {Content[]} fields
 */
export function form(saveLabel, save, ...fields) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    return unlessResting(saveLabel, () => save(Object.fromEntries(new FormData(event.target))));
  };
  const submit = h("button.button.primary", { "aria-disabled": resting.has(saveLabel) || null }, saveLabel);
  return h("form.stack", { key: saveLabel, onsubmit }, fields, submit);
}

/** @type {(label: string, attributes: Attributes, hint?: string) => Shape} */
export const field = (label, attributes, hint) =>
  h("label.field", label, h("input", { required: true, autocomplete: "off" }, attributes), note(hint));

/** @type {(label: string, attributes: Attributes, options: Shape[], hint?: string) => Shape} */
export const dropdown = (label, attributes, options, hint) =>
  h("label.field", label, h("select", attributes, options), note(hint));

/**
 * A control's value. It shows the parent's choice at once, and goes back to `current` if `change` fails.
 * @template T
 * @param {string} label
 * @param {T | undefined} current
 * @param {(value: T) => unknown} change
 */
function controlValue(label, current, change) {
  return remember(["control", label, current], () => ({
    shown: current,
    async choose(/** @type {T} */ value) {
      this.shown = value;
      try {
        await change(value);
      } catch (problem) {
        this.shown = current;
        throw problem;
      }
    },
  }));
}

/**
 * @template T
 * @param {string} legend
 * @param {[T, Content][]} options
 * @param {T | undefined} current
 * @param {(value: T) => unknown} change
 */
export function segments(legend, options, current, change, { showLegend = true } = {}) {
  const control = controlValue(legend, current, change);
  const labels = options.map(([value, label]) => {
    const radio = { type: "radio", name: legend, checked: value === control.shown };
    return h("label", h("input", radio, { onchange: () => control.choose(value) }), label);
  });
  return h("fieldset.field", h(showLegend ? "legend" : "legend.unseen", legend), h("div.segments", labels));
}

/** @type {(label: string, current: number, change: (percent: number) => unknown, min?: number) => Shape} */
export function percentSlider(label, current, change, min = 0) {
  const control = controlValue(label, current, change);
  return h(
    "label.field",
    h("span.row", h("span.grow", label), h("span.note", { "aria-hidden": true }, `${control.shown}%`)),
    h("input", {
      type: "range",
      min,
      value: control.shown,
      oninput: ({ target }) => (control.shown = target.valueAsNumber),
      onchange: ({ target }) => control.choose(target.valueAsNumber),
    }),
  );
}
