/** What things are called. Whatever the catalog lacks, such as the pieces of a newer board's game, goes by its own id. */

import { placeOf } from "./places.js";
import { pieceAt, shownBoard, store } from "./store.js";
import { t, tIfKnown } from "./text.js";

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} piece */
export const pieceName = (piece) => tIfKnown(`piece-${piece}`) ?? capitalized(piece);

/** @param {string} game */
export const gameName = (game) => tIfKnown(`game-${game}`) ?? capitalized(game);

/** @param {string} card */
export const cardName = (card, transformed = false) =>
  tIfKnown(`card-${card}${transformed ? ".transformed" : ""}`) ?? card;

/** @param {string | null | undefined} id */
export const childName = (id) => store.family?.children.find((child) => child.id === id)?.name;

/** The child's or, without one, the piece's. @param {Seat} seated */
export const nameOf = ({ light, child, piece }) => (light ? t("player-light") : (childName(child) ?? pieceName(piece)));

/** By default, who is in each seat of the game on the table. @returns {Seat[]} */
export function seats(children = store.family?.at_table) {
  const { pieces = [], figures = [] } = shownBoard()?.layout ?? {};
  return pieces.map((piece, seat) => {
    const light = children === store.family?.at_table && pieceAt(seat)?.light;
    return { seat, piece, child: children?.[seat] ?? null, figure: figures[seat], light };
  });
}

/** @type {(layout: Layout, at: Place) => string} */
export function placeName(layout, at) {
  if (typeof at === "string") return tIfKnown(`area-${at}`) ?? at;
  if (at === 0) return t("place-start");
  const { picture, color, special } = layout.track[at - 1] ?? {};
  const marks = [
    picture && layout.cards.length && (tIfKnown(`picture-${picture}`) ?? cardName(picture)),
    color && (tIfKnown(`color-${color}`) ?? color),
    special && (tIfKnown(`special-${special}`) ?? special),
  ];
  const looks = marks.filter(Boolean).join(", ");
  return looks ? t("place-space.looks", { number: at, looks }) : t("place-space", { number: at });
}

/** @type {(layout: Layout, cell: number) => string} */
export const gridName = ({ columns }, cell) =>
  t("place-cell", { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });

/** @type {(layout: Layout, cell: number) => string} */
export function cellName(layout, cell) {
  const at = placeOf(layout, cell);
  return at === undefined ? gridName(layout, cell) : placeName(layout, at);
}

/**
 * One of the board's messages as a sentence, with the children's names and the sheet's places filled in.
 * @param {Mqtt.Text} text
 * @returns {string}
 */
export function say({ id, values = {}, seat, cell }, layout = shownBoard()?.layout, players = seats()) {
  if (cell != null && layout) return cellName(layout, cell);
  const filled = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? say(value, layout, players) : value,
  ]);
  return childName(players.find((seated) => seated.seat === seat)?.child) ?? t(id, Object.fromEntries(filled));
}
