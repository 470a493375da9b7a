/** A phone asks, the board says and blinks a code, and the parent types it. Paired phones can be listed and removed. */

import { reconnect } from "./core/connection.js";
import { find, h, once, remember } from "./core/dom.js";
import { call } from "./core/requests.js";
import { askFirst } from "./core/sheets.js";
import { store } from "./core/store.js";
import { dateText, t } from "./core/text.js";
import { button, entries, field, form, icon, note, panel, picture, screen } from "./core/widgets.js";

const askForCode = () => call("/api/pairing");

/** The open stream began before the phone had its cookie. @param {object} proof */
const pair = (proof) => call("/api/pairing", proof).then(reconnect);

export function pairingScreen() {
  const phone = remember("pairing", () => ({ name: "" }));
  const steps = phone.name ? codeStep(phone.name) : nameStep((name) => (phone.name = name));
  return h(
    "section.panel.pairing",
    h("div.halo", picture("glass-slipper")),
    h("div.stack", { "aria-live": "polite" }, steps),
  );
}

/** @param {(name: string) => void} onAsked */
function nameStep(onAsked) {
  const nameField = field(t("pair.name"), { name: "name", value: guessPhoneName(), maxlength: 40 });
  return [
    h("h1", t("pair")),
    h("p", t("pair.why")),
    form(t("pair.ask"), ({ name }) => askForCode().then(() => onAsked(name)), nameField),
    note(t("pair.privacy")),
  ];
}

/** @param {string} name */
function codeStep(name) {
  const codeField = field(t("pair-code.label"), { name: "code", inputmode: "numeric" });
  once("code", () => find("[name=code]")?.focus());
  return [
    h("h1", t("pair-code")),
    h("p", t("pair-code.how")),
    form(t("pair-code.pair"), ({ code }) => pair({ name, code }), codeField),
    button(t("pair-code.again"), askForCode),
    note(t("pair-code.silent")),
  ];
}

/** @param {string} invitation From the QR code of `play --tablet`. */
export function joinScreen(invitation) {
  const leave = () => location.replace("#/play");
  const join = () =>
    pair({ name: guessPhoneName(), invitation }).catch((problem) => {
      leave();
      throw problem;
    });
  once(["join", invitation], store.access?.role === "visitor" ? join : leave);
  return h("div.empty", picture("glass-slipper"));
}

function guessPhoneName() {
  // An iPad says that it is a Mac.
  const agent = navigator.userAgent.replace(/Macintosh/, navigator.maxTouchPoints ? "iPad" : "");
  const kind = /iPhone|iPad|Android/.exec(agent)?.[0];
  return kind === "Android" ? t("phone-android") : (kind ?? t("phone-computer"));
}

export function phonesScreen() {
  const { paired = [], saved = true, code } = store.phones ?? {};
  return screen(
    t("paired-phones"),
    "#/settings",
    code && h("p", { role: "status" }, t("phones.code", { code })),
    !saved && h("p.problem", t("phones.unsaved")),
    panel(t("phones"), paired.length ? entries(paired.map(phoneRow)) : note(t("phones.none"))),
    note(t("phones.how-to-add")),
  );
}

/** @param {NonNullable<Topics["phones"]>["paired"][number]} phone */
function phoneRow({ id, name, paired_at, tablet }) {
  const since = t("phone-since", { date: dateText(paired_at * 1000, { dateStyle: "medium" }) });
  const detail = id === store.access?.phone ? t("phone-since.this-phone", { since }) : since;
  const remove = async () =>
    (await askFirst(t("remove-phone.question", { name }), t("remove-phone.consequence"), t("remove-phone"))) &&
    call(`/api/phones/${id}`, {}, { method: "DELETE" });
  return h(
    "div.entry",
    icon("phone"),
    h("div.grow", name, note(detail), tablet && note(t("phones.tablet"))),
    button(t("remove-phone"), remove, { key: id, "aria-label": t("remove-phone.label", { name }) }),
  );
}
