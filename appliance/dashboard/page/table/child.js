/** The game for a child: everything at once, and nothing to read. It sends taps, and draws what the view says. */

import { find, h, hasLasted, once, remember } from "../core/dom.js";
import { cellUnder, placeOf } from "../core/places.js";
import { call, request } from "../core/requests.js";
import { openSheet } from "../core/sheets.js";
import { isWatching, pieceAt, shownBoard, shownLayout, store } from "../core/store.js";
import { t } from "../core/text.js";
import { field, form, picture, roundButton } from "../core/widgets.js";
import { nameOf, seats } from "../core/words.js";
import { livePieces, token } from "../game/board.js";
import { gameOnTable, progress, waySign, wayWords } from "../game/players.js";
import { nowCard } from "../game/screen.js";
import { cellTouch, diceAndSlipper, followTheLight, litSheet, tableAttributes } from "./base.js";
import { onTouch, tap } from "./pins.js";

const HOLD_MS = 1500;
/** A second tap on a mat this soon is a double tap, and does not undo the first. */
const DOUBLE_TAP_MS = 900;
/** A child who taps the padlock gets her game back by waiting. */
const PADLOCK_IDLE_MS = 12_000;

/** @param {Mqtt.View["choices"][number]} choice */
const mayChoose = (choice) => store.view?.choices.includes(choice) ?? false;

export function childScreen() {
  // Whatever a grown-up has left lying about goes where the game has it.
  once("tidy", () => isWatching() || tap("screen"));
  const board = shownBoard();
  if (!board) return null;
  const { dusk, picture: sign } = store.view ?? {};
  // A pause or bedtime is the one time when no tap does anything, so it is shown.
  const isResting = store.state?.paused || store.state?.bedtime === "over";
  const rest = isResting && sign && h("div.layer.resting", picture(sign.names[0]));
  const padlock = roundButton("lock", t("grown-ups"), openPadlock, "quiet");
  return h(
    "section.child",
    { ...tableAttributes(), oncontextmenu: (event) => event.preventDefault() },
    h("div.unseen", nowCard()),
    dusk && h("div.sky", picture(dusk.traveler), picture(dusk.end)),
    h("div.sheet-area", litSheet(board, followTheLight, { onpointerdown: tapSheet }, livePieces(), rest)),
    h("div.dock", diceAndSlipper(pressButton), gameChoice(), h("div.corner", wayChoice(), padlock)),
    h("ul.mats.picture-of-play", { "aria-label": t("players") }, mayChoose("players") ? joiningMats() : mats()),
  );
}

let holdTimer = 0;

/** While a hold of Dice would choose the way, it rolls only when let go in time. @type {(name: "dice" | "slipper", down: boolean) => void} */
function pressButton(name, down) {
  if (name === "dice" && down && mayChoose("way")) holdTimer = setTimeout(endHold, HOLD_MS, "way");
  else if (name === "dice" && holdTimer) endHold("dice");
  else if (down) tap(name);
}

/** @param {"dice" | "way"} outcome */
function endHold(outcome) {
  clearTimeout(holdTimer);
  holdTimer = 0;
  tap(outcome);
}

/**
 * A bay of Start joins. Her own piece, or any space on her way, does as the lit space does. Any other space is named.
 * @param {PointerEvent} event
 */
function tapSheet(event) {
  if (event.composedPath().some((target) => target instanceof HTMLButtonElement)) return;
  const [layout, { seat = null, cells = [] }] = [shownLayout(), cellTouch() ?? {}];
  const cell = cellUnder(layout, event) ?? -1;
  if (seat !== null && [pieceAt(seat)?.cell, ...cells].includes(cell)) followTheLight();
  else if (mayChoose("players") && layout.start.includes(cell)) tap("join", { seat: layout.start.indexOf(cell) });
  else if (placeOf(layout, cell) !== undefined) tap("screen", { cell });
  else tap(store.state?.players.length || store.view?.exploring ? "screen" : "slipper"); // that says how to join
}

/** Before the first move there is a mat for each bay, and a tap joins or leaves. */
function joiningMats() {
  const bays = seats().slice(0, shownLayout().start.length);
  return bays.map((seated) => {
    const { seat } = seated;
    const player = store.state?.players.find((player) => player.seat === seat);
    const lastTap = remember(["mat", seat], () => ({ atMs: -Infinity }));
    const toggle = () => {
      if (!player || player.light) tap("join", { seat });
      else if (Date.now() - lastTap.atMs >= DOUBLE_TAP_MS) tap("leave", { seat });
      lastTap.atMs = Date.now();
    };
    const labels = { "aria-label": nameOf(seated), "aria-pressed": Boolean(player), "aria-keyshortcuts": seat + 1 };
    const face = [token(seated), player ? progress(gameOnTable(), player) : picture("start")];
    return h("li", { "data-seat": seat }, h("button.mat", { key: `mat-${seat}` }, labels, onTouch(toggle), face));
  });
}

function mats() {
  return store.state?.players.map((player) => {
    const { seat, out, arrived } = player;
    const [seated, hasFinished] = [seats()[seat], store.state?.finished.includes(seat)];
    if (out && !arrived && !hasFinished) return null;
    return h(
      "li.mat",
      { key: seat, "data-seat": seat, "aria-label": nameOf(seated), "aria-current": pieceAt(seat)?.awaited || null },
      token(seated),
      hasFinished && h("span.crown", picture("crown", t("player-won"))),
      !hasFinished && arrived && h("span.arrived", picture("sign-tick", t("player-arrived"))),
      progress(gameOnTable(), player),
    );
  });
}

function wayChoice() {
  const { title, asks, time } = wayWords();
  const [sign, change] = [waySign(`${title}. ${asks} ${time}`), onTouch(() => tap("way"))];
  return h("div", mayChoose("way") ? h("button.way-choice", change, sign) : store.state?.way !== "classic" && sign);
}

/** The picture of this game. A tap on it lays out the whole shelf, and any further tap puts that away. */
function gameChoice() {
  const shelf = remember(["shelf", mayChoose("game")], () => ({ isOpen: false }));
  const emblems = store.shelf?.boards.map(({ key, name, emblem }) =>
    h("button.emblem", picture(emblem), {
      key: `board-${key}`,
      "aria-current": key === store.shelf?.chosen,
      "aria-label": t("play-game", { game: name }),
      onclick: () => request("choose_board", { key }).catch(() => {}),
    }),
  );
  const opener = { key: "shelf", "aria-label": t("shelf"), onclick: () => (shelf.isOpen = true) };
  return h(
    "div.game-choice",
    { class: mayChoose("game") && "offered" },
    h("button.emblem.stacked", opener, picture(shownLayout().looks.emblem)),
    h("div.childs-shelf", { hidden: !shelf.isOpen, onclick: () => (shelf.isOpen = false) }, emblems),
  );
}

/** The way out of the child's view. The server sets the sum and checks the answer. */
function openPadlock() {
  let [question, typed] = ["", ""];
  const newSum = async () => {
    typed = "";
    question = t("grown-ups.sum", await call("/api/padlock/sum"));
  };
  const unlock = async () => {
    // The address changes first, since a page that is at the child's view locks itself.
    history.replaceState(null, "", "#/game");
    await call("/api/padlock/unlock", { answer: Number(typed) }).catch(async (problem) => {
      history.replaceState(null, "", "#/play");
      await newSum();
      throw problem;
    });
  };
  openSheet(t("grown-ups"), (close) => {
    if (hasLasted(["typed", typed], PADLOCK_IDLE_MS)) once("idle", close);
    const oninput = (/** @type {any} */ { target }) => (typed = target.value);
    return form(
      t("grown-ups.yes"),
      unlock,
      field(question, { type: "number", inputmode: "numeric", value: typed, oninput }),
    );
  });
  return newSum();
}

// One key for each thing in the child's view. Once any key is pressed, each shows its own.
addEventListener("keydown", (event) => {
  if (!find(".child") || find("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  document.body.toggleAttribute("data-keyboard", true);
  const target = find(`.child [aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
  if (!target || event.repeat) return;
  target.focus();
  // Dice and the Slipper take the key as Space, and stay down until it is let go.
  if (target.dispatchEvent(new KeyboardEvent("keydown", { key: " ", cancelable: true }))) target.click();
});
