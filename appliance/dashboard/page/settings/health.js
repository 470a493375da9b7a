/** How each part is doing, what to do about a fault, working around a bad sensor, and the report to send. */

import { h } from "../core/dom.js";
import { allCells, placeOf } from "../core/places.js";
import { request, saveFile } from "../core/requests.js";
import { openSheet, whileShowing } from "../core/sheets.js";
import { isOnline, isParent, isVirtual, shownBoard, shownLayout, store } from "../core/store.js";
import { t, tIfKnown, translated } from "../core/text.js";
import { button, dropdown, entries, form, icon, note, opens, panel, screen } from "../core/widgets.js";
import { capitalized, cellName, gridName } from "../core/words.js";
import { closeUp } from "../game/board.js";

/** A real board that is silent is broken. The virtual one needs no sound card, as the page plays its sound. */
export function needsALook() {
  const excused = isVirtual() ? ["sound", "voice"] : [];
  return Object.entries(store.health?.parts ?? {}).some(([name, { ok }]) => !ok && !excused.includes(name));
}

export function healthScreen() {
  const { health } = store;
  if (!health) return screen(t("screen-health"), "#/settings", note(t("health-unknown")));
  const parts = Object.entries(health.parts);
  const rows = (/** @type {boolean} */ ok) => parts.filter(([, part]) => part.ok === ok).map(partRow);
  // A board that is off or out of reach has left its last health behind. Its faults still count, but not its ticks.
  const away = partRow(["board", { ok: false, message: t("health-away"), advice: t("health-away.advice") }]);
  const [unwell, well] = isOnline() ? [rows(false), rows(true)] : [[...rows(false), away], []];
  const badSensors = isParent() && shownBoard() && !health.slipper_only && sensorRows(health.suspects);
  const sensors = badSensors && sensorsPanel(badSensors);
  const saveButton = button(t("report.save"), saveReport, { key: "report" });
  const report = isParent() && panel(t("report"), note(t("report.detail")), saveButton);
  const wellPanel = well.length > 0 && panel(unwell.length ? t("health-well") : t("health-all-well"), entries(well));
  // What needs doing comes first.
  const [sensorsAbove, sensorsBelow] = badSensors && badSensors.length ? [sensors, null] : [null, sensors];
  const faults = [panel(t("health-unwell"), entries(unwell)), !isParent() && note(t("health-unwell.unpaired"))];
  const panels = unwell.length
    ? [faults, sensorsAbove, report, wellPanel, sensorsBelow]
    : [sensorsAbove, wellPanel, sensorsBelow, report];
  return screen(t("screen-health"), "#/settings", panels, health.version && note(`Slipperboard ${health.version}`));
}

async function saveReport() {
  const { text } = await whileShowing(t("report.making"), request("report"));
  saveFile(new File([text], "slipperboard-report.txt", { type: "text/plain" }));
}

/** @param {[string, Mqtt.PartHealth]} part */
function partRow([name, { ok, message, advice }]) {
  const title = tIfKnown(`part-${name}`) ?? capitalized(name.replaceAll("_", " "));
  const words = [note(translated(message)), advice && h("p.advice", translated(advice))];
  return h(
    "div.entry.part",
    { class: ok ? "well" : "unwell" },
    icon(ok ? "check" : "warning"),
    h("div.grow", title, words),
  );
}

const ignored = () => store.settings?.ignored_cells ?? [];

/** @type {(cell: number, isIgnored: boolean) => Promise<unknown>} */
function setIgnored(cell, isIgnored) {
  const others = ignored().filter((other) => other !== cell);
  return request("settings", { ignored_cells: isIgnored ? [...others, cell] : others });
}

/** @param {number} cell */
function sensorName(cell) {
  const [layout, place] = [shownLayout(), gridName(shownLayout(), cell)];
  return capitalized(placeOf(layout, cell) === undefined ? place : `${place}: ${cellName(layout, cell)}`);
}

/** A row for each sensor that the board suspects, or works around. @param {Mqtt.SuspectCell[]} suspects */
function sensorRows(suspects) {
  return [...new Set([...suspects.map(({ cell }) => cell), ...ignored()])].map((cell) => {
    const fault = !ignored().includes(cell) && suspects.find((suspect) => suspect.cell === cell)?.fault;
    const words = h("div.grow", sensorName(cell), note(fault ? t(`sensor.${fault}`) : t("work-around.done")));
    const [label, key] = [fault ? t("work-around") : t("work-around.undo"), `cell-${cell}`];
    const toggle = button(label, () => setIgnored(cell, Boolean(fault)), { key });
    return h("div.entry.wrap", closeUp(cell), words, toggle);
  });
}

/** @param {Shape[]} rows */
function sensorsPanel(rows) {
  const choose = button(t("bad-sensors.choose"), openSensors, opens("choose"));
  return panel(t("bad-sensors"), rows.length ? entries(rows) : note(t("bad-sensors.none")), choose);
}

function openSensors() {
  const options = allCells(shownLayout()).map((cell) => h("option", { value: cell }, sensorName(cell)));
  const list = dropdown(t("sensor"), { name: "cell" }, options, t("sensor.hint"));
  openSheet(t("work-around.title"), (close) =>
    form(t("work-around"), ({ cell }) => setIgnored(+cell, true).then(close), list),
  );
}
