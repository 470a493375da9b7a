/** The table of `slipperboard play`: a base with a sheet, a tray of pieces, two buttons, and Watch. */

import { h } from "../core/dom.js";
import { cellUnder } from "../core/places.js";
import { request } from "../core/requests.js";
import { isWatching, shownLayout, store } from "../core/store.js";
import { t } from "../core/text.js";
import { button, icon, opens, panel, picture, segments } from "../core/widgets.js";
import { say } from "../core/words.js";
import { livePieces } from "../game/board.js";
import { leaveItThere, mayEndGame, openShelf } from "../game/controls.js";
import { cellTouch, diceAndSlipper, followTheLight, litSheet, tableAttributes } from "./base.js";
import { magnets, putDown, putDownOn } from "./pieces.js";
import { drivePins } from "./pins.js";

const SPEEDS = [1, 2, 5, 20];
const WELCOME_PICTURES = { join: "start", move: "die-3", fool: "owl", watch: "godmother" };

/** @param {Board} board */
export function virtualBoard(board) {
  const onclick = (/** @type {any} */ event) =>
    event.target.closest("button") || putDown(cellUnder(board.layout, event));
  const onLitSpace = () => putDownOn(cellTouch()) || followTheLight();
  const sheet = litSheet(board, onLitSpace, { onclick }, livePieces({ magnets: false }), magnets());
  const buttons = diceAndSlipper((name, down) => drivePins({ button: name, down }));
  return h("section.table", tableAttributes(), toolbar(), h("div.base", sheet, h("div.tray"), coach(), buttons));
}

function coach() {
  const words = isWatching() ? t("coach-watching") : store.view && say(store.view.coach);
  const fixes = [button(t("coach-out-of-place.fix"), followTheLight, { key: "fix" }), leaveItThere()];
  return h("div.coach", { "aria-live": "polite" }, h("p", words), !isWatching() && store.view?.asked && fixes);
}

function toolbar() {
  const { watching = false, speed = 1 } = store["sim/base"] ?? {};
  const toggle = async () => (watching || (await mayEndGame())) && request("watch", { on: !watching, speed });
  const toggleAttributes = { key: "watch", class: "primary" };
  const speeds = SPEEDS.map((times) => /** @type {[number, string]} */ ([times, `${times}×`]));
  // Both rows always take their room, or the board would move under the hand that takes over.
  const idleRow = h(
    "div.row",
    { inert: watching },
    // In place of this screen, so that the browser's Back does not lead a child to it.
    button([icon("family"), t("childs-view")], () => location.replace("#/play")),
    button([icon("play"), t("watch")], toggle, toggleAttributes),
  );
  const watchingRow = h(
    "div.row",
    { inert: !watching },
    segments(t("watch.speed"), speeds, speed, (times) => request("watch", { speed: times }), { showLegend: false }),
    button([icon("stop"), t("watch.stop")], toggle, toggleAttributes),
  );
  const shelf = button([picture(shownLayout().looks.emblem), t("shelf")], openShelf, opens("toolbar-shelf"));
  return h("div.toolbar", shelf, h("div.watch", idleRow, watchingRow));
}

/** The first thing that a newcomer to `play` reads. It goes once a piece has joined. */
export function welcome() {
  if (store.state?.players.length || isWatching()) return null;
  const steps = Object.entries(WELCOME_PICTURES).map(([step, sign]) =>
    h("li.entry", picture(sign), t(`welcome.${step}`)),
  );
  return panel(t("welcome"), h("p", t("welcome.real"), " ", t("welcome.sound")), h("ol.entries.welcome", steps));
}
