/** The magnets of the parent's virtual board, moved by dragging, by tapping a piece and then a space, or by keys. */

import { findByKey, h, hasLasted, remember } from "../core/dom.js";
import { ARROWS, atPoint, cellBeside, cellUnder, onCell, placeOf, pointerPoint } from "../core/places.js";
import { toast } from "../core/sheets.js";
import { shownBoard, shownLayout, store } from "../core/store.js";
import { t } from "../core/text.js";
import { cellName, pieceName } from "../core/words.js";
import { pieceToken } from "../game/board.js";
import { drivePins } from "./pins.js";

const DRAG_PX = 6;
/** Until our own moves have come back from the base, what it says is older than what we know. */
const ECHO_MS = 1500;

/** @type {{ seat: number, from: number | null, over: number | undefined, draggedTo?: Point } | null} */
let hand = null;
/** @type {PointerEvent | null} */
let press = null;
/** @type {Map<number, { cell: number | null, atMs: number }>} By seat, where this page last put each piece. */
const ownMoves = new Map();
/** @type {number[]} Magnets that the board takes for no player's piece. */
let spareCells = [];
let spoken = "";

const occupied = () => store["sim/base"]?.occupied ?? [];
const isFresh = (/** @type {object} */ move) => !hasLasted(["move", move], ECHO_MS);
const allSeats = () => [...shownLayout().pieces.keys()];

/**
 * The board says which magnet is which. This page knows only its own moves, and those of pieces that are not playing.
 * @param {number} seat
 */
function whereIs(seat) {
  const felt = store.state?.game === shownLayout().game ? (store["sim/base"]?.pieces ?? []) : [];
  const [cell, own] = [felt[seat] ?? null, ownMoves.get(seat)];
  const isDown = cell !== null && occupied().includes(cell);
  const holds = own?.cell === null ? !isDown : own && occupied().includes(own.cell) && !felt.includes(own.cell);
  if (own && (holds || isFresh(own))) return { cell: own.cell, isDown: own.cell !== null };
  ownMoves.delete(seat);
  return { cell, isDown };
}

/** @param {number} cell */
const seatOn = (cell) => allSeats().find((seat) => whereIs(seat).isDown && whereIs(seat).cell === cell);

/** @param {number | null | undefined} cell */
const isFree = (cell) => cell != null && seatOn(cell) === undefined && !spareCells.includes(cell);

/** @type {(seat: number, cell: number | null) => void} */
function moveMagnet(seat, cell) {
  const before = whereIs(seat);
  if (before.isDown && before.cell !== null) drivePins({ cell: before.cell, on: false });
  if (cell !== null) drivePins({ cell, on: true });
  ownMoves.set(seat, { cell, atMs: performance.now() });
}

/** @param {number} seat */
function pickUp(seat) {
  if (hand?.seat === seat) return hand;
  putBack();
  const from = whereIs(seat).cell;
  moveMagnet(seat, null);
  return (hand = { seat, from, over: from ?? shownLayout().start[seat] });
}

const putBack = () => putDown(hand?.from ?? undefined);

/** @param {number | undefined} cell With none, the piece goes back to the tray. */
export function putDown(cell) {
  if (!hand) return;
  const [{ seat, from }, layout] = [hand, shownLayout()];
  hand = null;
  // The bay is how the board tells the pieces apart, so in a place with bays the piece's own comes first.
  const bays = [layout.start, ...Object.values(layout.areas)].find((all) => all.includes(cell ?? -1)) ?? [];
  let landing = [bays[seat], cell, ...bays].find(isFree) ?? null;
  if (cell !== undefined && landing === null) {
    toast(t("virtual-piece.taken", { place: cellName(layout, cell) }));
    const shake = { rotate: ["0deg", "-14deg", "14deg", "0deg"] };
    findByKey(`piece-${seatOn(cell)}`)?.animate(shake, { duration: 400, iterations: 2 });
    landing = isFree(from) ? from : null;
  }
  moveMagnet(seat, landing);
  spoken =
    landing === null ? t("virtual-piece.put-in-tray") : t("virtual-piece.put-on", { place: cellName(layout, landing) });
}

/** Returns whether the piece that the touch is for was in the hand, and so has been put down. @param {Mqtt.Touch} [touch] */
export function putDownOn(touch) {
  const isHers = hand !== null && hand.seat === touch?.seat;
  putDown(isHers ? touch?.cells.at(-1) : (hand?.from ?? undefined));
  return isHers;
}

/** @param {number} seat */
function tapPiece(seat) {
  const wasHeld = hand?.seat === seat;
  const { from, over } = pickUp(seat);
  if (wasHeld || from === null) putDown(over);
  else spoken = t("virtual-piece.lifted");
}

/** @type {(seat: number, event: KeyboardEvent) => void} */
function pressKey(seat, event) {
  if (event.key === "Escape" || event.key === "Tab") putBack();
  if (event.key === "Delete" || event.key === "Backspace") {
    pickUp(seat);
    putDown(undefined);
  }
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [held, layout] = [pickUp(seat), shownLayout()];
  const from = held.over ?? layout.start[seat];
  held.over = cellBeside(layout, from, ARROWS[event.key]) ?? from;
  spoken = cellName(layout, held.over);
}

/** @type {(seat: number) => Attributes} */
const handling = (seat) => ({
  onpointerdown(event) {
    if (event.button !== 0) return;
    press = event;
    event.currentTarget.setPointerCapture(event.pointerId);
  },
  onpointermove(event) {
    if (
      press &&
      (hand?.draggedTo || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_PX)
    )
      Object.assign(pickUp(seat), { over: cellUnder(shownLayout(), event), draggedTo: pointerPoint(event) });
  },
  onpointerup(event) {
    if (!press) return;
    const cell = cellUnder(shownLayout(), event);
    // A piece is taller than a cell. While one is in the hand, a tap is meant for the free space that a piece hides.
    if (hand?.draggedTo || (hand && placeOf(shownLayout(), cell) !== undefined && isFree(cell))) putDown(cell);
    else tapPiece(seat);
  },
  onpointercancel: putBack,
  onlostpointercapture: () => (press = null),
  onclick: (event) => event.detail === 0 && tapPiece(seat), // Enter, Space or a screen reader
  onkeydown: (event) => pressKey(seat, event),
});

/** @param {number} seat */
function magnet(seat) {
  const [layout, { cell: felt, isDown }] = [shownLayout(), whereIs(seat)];
  const held = hand?.seat === seat ? hand : null;
  const cell = held?.over ?? felt;
  const resting =
    isDown && felt !== null ? t("virtual-piece.on", { place: cellName(layout, felt) }) : t("virtual-piece.in-tray");
  const label = t("virtual-piece", {
    piece: pieceName(layout.pieces[seat]),
    where: held ? t("virtual-piece.in-hand") : resting,
  });
  return h(
    "button.spot.piece",
    { key: `piece-${seat}`, "data-seat": seat, "--slot": seat, "aria-label": label, "aria-describedby": "piece-help" },
    { class: held?.draggedTo ? "lifted dragged" : cell === null ? "in-tray" : !isDown && "lifted" },
    held?.draggedTo ? atPoint(held.draggedTo) : cell !== null && onCell(layout, cell),
    handling(seat),
    pieceToken(layout, seat),
  );
}

export function magnets() {
  const layout = shownLayout();
  remember(["magnets", shownBoard()?.sheet], () => {
    hand = null;
    ownMoves.clear();
  });
  const known = [...layout.start, ...allSeats().map((seat) => whereIs(seat).cell)];
  const isSettled = ![...ownMoves.values()].some(isFresh);
  spareCells = (isSettled ? occupied() : spareCells).filter((cell) => !known.includes(cell));
  const spares = spareCells.map((cell) =>
    h("button.spot.spare", onCell(layout, cell), {
      "aria-label": t("now-extra-piece.aside", { place: cellName(layout, cell) }),
      onclick: () => drivePins({ cell, on: false }),
    }),
  );
  return [
    spares,
    hand?.over !== undefined && h("span.spot.mark.landing", onCell(layout, hand.over)),
    allSeats().map(magnet),
    h("p.unseen", { "aria-live": "polite" }, spoken),
    h("p.key-help", { id: "piece-help" }, t("virtual-board.keys")),
  ];
}
