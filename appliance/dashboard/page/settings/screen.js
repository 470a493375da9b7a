/** Sound, light, house rules and language, and the way to everything else about the board. */

import { languages } from "../core/catalog.js";
import { phoneZone } from "../core/connection.js";
import { h } from "../core/dom.js";
import { Problem, request } from "../core/requests.js";
import { askFirst, openSheet, toast } from "../core/sheets.js";
import { isVirtual, store } from "../core/store.js";
import { dateText, t } from "../core/text.js";
import { button, dropdown, entries, entry, field, form, note, opens, panel } from "../core/widgets.js";
import { percentSlider, screen, segments } from "../core/widgets.js";
import { capitalized } from "../core/words.js";
import { soundOffer } from "../sound/speaker.js";
import { askAndRestore, backUp, restore } from "./backup.js";

/** @param {keyof Mqtt.Preferences} key */
const setter = (key) => (/** @type {unknown} */ value) => request("settings", { [key]: value });

/**
 * @param {keyof Mqtt.Preferences} key
 * @param {string} title The message whose attributes name the values, unless `labelOf` does.
 * @param {any[]} values
 */
function choice(key, title, values, labelOf = (/** @type {any} */ value) => t(`${title}.${value}`)) {
  /** @type {[any, string][]} */
  const options = values.map((value) => [value, labelOf(value)]);
  return segments(t(title), options, store.settings?.[key], setter(key));
}

export function settingsScreen() {
  const { volume = 0, brightness = 0, magic_chance = 0, way, quiet_hours, time_zone = "" } = store.settings ?? {};
  const quiet = quiet_hours
    ? t("quiet-hours.span", { ...quiet_hours, start: timeText(quiet_hours.start), end: timeText(quiet_hours.end) })
    : t("quiet-hours.off");
  const soundAndLight = [
    percentSlider(t("setting-volume"), volume, setter("volume")),
    percentSlider(t("setting-brightness"), brightness, setter("brightness")),
    choice("narration", "setting-narration", ["full", "brief", "effects"]),
    choice("counting", "setting-counting", [true, false], (isOn) => t(`setting-counting.${isOn ? "on" : "off"}`)),
    entries(
      entry("moon", t("quiet-hours"), openQuietHours, { detail: quiet, ...opens("quiet") }),
      entry("moon", t("time-zone"), openZones, {
        detail: zoneName(time_zone) || t("time-zone.unset"),
        ...opens("zone"),
      }),
      entry("voice", t("own-voices"), "#/voices", { detail: t("own-voices.detail") }),
    ),
  ];
  const houseRules = [
    choice("way", "setting-way", ["classic", "short", "together"], (way) => t(`way-${way}`)),
    way && note(`${t(`way-${way}.detail`)} ${t("setting-way.hint")}`),
    percentSlider(
      t("setting-magic"),
      Math.round(magic_chance * 100),
      (percent) => setter("magic_chance")(percent / 100),
      5,
    ),
    choice("dice_mode", "setting-dice", ["either", "die_only", "button_only"]),
    choice("slips", "setting-slips", ["follow", "insist"]),
  ];
  const theBoard = entries(
    entry("heart", t("screen-health"), "#/health", { detail: t("health-detail") }),
    entry("phone", t("paired-phones"), "#/phones"),
    entry("download", t("back-up"), backUp, { detail: t("back-up.detail") }),
    entry("upload", t("restore"), restore),
    entry("undo", t("undo-restore"), askAndRestore),
    entry("undo", t("reset"), reset),
    entry("power", t("shut-down"), shutDown),
  );
  const panels = [panel(t("sound-and-light"), soundAndLight), panel(t("house-rules"), houseRules), languagePanel()];
  return screen(t("screen-settings"), "", panels, panel(t("the-board"), theBoard));
}

/** @param {string} time Such as "19:00". */
const timeText = (time) => dateText(`2000-01-01T${time}`, { timeStyle: "short" });

/** @param {string} zone */
const zoneName = (zone) => zone.replaceAll("_", " ");

function openQuietHours() {
  const hours = store.settings?.quiet_hours;
  const { start, end, volume } = hours ?? { start: "19:00", end: "07:00", volume: 15 };
  const from = field(t("quiet-hours.from"), { name: "start", type: "time", value: start });
  const until = field(t("quiet-hours.until"), { name: "end", type: "time", value: end });
  const loudest = { name: "volume", type: "number", min: 0, max: 100, value: volume };
  const fields = [h("div.row.halves", from, until), field(t("quiet-hours.volume"), loudest, t("quiet-hours.hint"))];
  openSheet(t("quiet-hours"), (close) => {
    const save = async (/** @type {Record<string, string>} */ typed) => {
      if (typed.start === typed.end) throw new Problem(t("quiet-hours.same"));
      await setter("quiet_hours")({ ...typed, volume: Number(typed.volume) }).then(close);
    };
    const remove = async () =>
      (await askFirst(t("quiet-hours.question"), t("quiet-hours.consequence"), t("quiet-hours.remove"))) &&
      setter("quiet_hours")(null).then(close);
    return [form(t("save"), save, fields), hours && button(t("quiet-hours.remove"), remove)];
  });
}

function openZones() {
  const zones = new Set([store.settings?.time_zone || phoneZone(), phoneZone(), ...Intl.supportedValuesOf("timeZone")]);
  const options = [...zones].map((zone) => h("option", { value: zone }, zoneName(zone)));
  const list = dropdown(t("time-zone"), { name: "zone" }, options, t("time-zone.hint"));
  openSheet(t("time-zone"), (close) => form(t("save"), ({ zone }) => setter("time_zone")(zone).then(close), list));
}

function languagePanel() {
  /** @type {[string, Shape][]} */
  const options = languages.map((code) => {
    const ownName = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
    return [code, h("span", { lang: code, translate: "no" }, capitalized(ownName))];
  });
  const [title, language, needed] = [t("setting-language"), store.settings?.language, store.health?.voice_needed];
  const choices = segments(title, options, language, setter("language"), { showLegend: false });
  return panel(title, choices, h("div.stack", { role: "status" }, needed && voiceNeeded(needed, language)));
}

/** What the board still needs to speak the language. @param {Mqtt.VoiceNeeded} needed */
function voiceNeeded({ can_make, making, failed, percent }, language = "") {
  const make = button(percent ? t("voice-needed.resume") : t("voice-needed.make"), () => request("make_voice"));
  const offer = can_make ? [note(t("voice-needed.cost")), make] : note(t("voice-needed.command", { language }));
  return [
    note(isVirtual() ? t("voice-needed.browser") : t("voice-needed.base")),
    failed && note(t("voice-needed.failed")),
    making ? note(t("voice-needed.making", { percent })) : offer,
    !isVirtual() && soundOffer(),
  ];
}

async function reset() {
  if (await askFirst(t("reset.question"), t("reset.consequence"), t("reset.yes")))
    await request("settings", {
      reset: true,
      time_zone: store.settings?.time_zone,
      language: store.settings?.language,
    });
}

async function shutDown() {
  if (await askFirst(t("shut-down.question"), t("shut-down.consequence"), t("shut-down")))
    await request("shutdown").then(() => toast(t("shut-down.done")));
}
