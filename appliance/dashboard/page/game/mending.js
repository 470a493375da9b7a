/** What a parent can do about one player: name her, mend her place or her cards, or take her out. */

import { h } from "../core/dom.js";
import { cellUnder, placeOf } from "../core/places.js";
import { Problem, request } from "../core/requests.js";
import { askFirst, openSheet } from "../core/sheets.js";
import { pieceAt, shownBoard, shownLayout, store } from "../core/store.js";
import { t } from "../core/text.js";
import { dropdown, entries, entry, form, note, opens, segments } from "../core/widgets.js";
import { capitalized, cardName, cellName, nameOf, pieceName, seats } from "../core/words.js";
import { pieceLayer, sheetView } from "./board.js";
import { cardPicture, childChips, sideOf } from "./players.js";

/** @param {Player} player */
export function openPlayer(player) {
  const { seat } = player;
  const game_id = store.state?.game_id;
  openSheet(t("who-has", { piece: pieceName(seats()[seat].piece) }), (close) => [
    childChips(seats()[seat], (child) => request("seat_child", { seat, child, game_id }).then(close)),
    mendings(player, nameOf(seats()[seat])),
  ]);
}

/** Only what the view says that the board would grant. @type {(player: Player, who: string) => Shape} */
function mendings(player, who) {
  const { seat, out } = player;
  const { mendings: allowed = [], swaps_with = [] } = pieceAt(seat) ?? {};
  const takeOut = async () =>
    (await askFirst(t("take-out.question", { who }), t("take-out.consequence"), t("take-out.yes"))) &&
    request("remove_player", { seat });
  const swaps = swaps_with.map((other) => {
    const title = t("swap-pieces", { who: nameOf(seats()[other]) });
    return entry("swap", title, () => request("swap_pieces", { seat, other }), { detail: t("swap-pieces.detail") });
  });
  return entries(
    allowed.includes("place_piece") &&
      entry("pin", out ? t("place-piece.back-in") : t("place-piece"), () => openPlacing(player, who), opens("place")),
    allowed.includes("set_cards") && entry("cards", t("mend-hand"), () => openHand(player, who), opens("hand")),
    swaps,
    allowed.includes("remove_player") && entry("leave", t("take-out"), takeOut, { detail: t("take-out.detail") }),
  );
}

/** @type {(player: Player, who: string) => void} */
function openPlacing({ seat, at }, who) {
  const board = /** @type {Board} */ (shownBoard());
  const { layout } = board;
  const bays = Object.values(layout.areas).map((cells) => cells[seat]);
  const cells = [layout.start[seat], ...layout.track.map(({ cell }) => cell), ...bays];
  const isTaken = (/** @type {number} */ cell) =>
    store.view?.pieces.some((other) => other.cell === cell && other.seat !== seat && !other.light);
  const cellOf = (/** @type {Place | undefined} */ place) => cells.find((cell) => placeOf(layout, cell) === place);
  let chosen = cells.find((cell) => cell === cellOf(at) && !isTaken(cell)) ?? cells[0];

  const onclick = async (/** @type {MouseEvent} */ event) => {
    const cell = cellOf(placeOf(layout, cellUnder(layout, event))) ?? chosen;
    if (isTaken(cell)) throw new Problem(t("virtual-piece.taken", { place: cellName(layout, cell) }));
    chosen = cell;
  };
  openSheet(t("place-piece.question", { who }), (close) => {
    const pieces = (store.view?.pieces ?? []).map((piece) =>
      piece.seat === seat ? { ...piece, cell: chosen, awaited: true } : { ...piece, awaited: false },
    );
    const options = cells.map((cell) =>
      h("option", { value: cell, disabled: isTaken(cell) }, capitalized(cellName(layout, cell))),
    );
    return form(
      t("place-piece.yes"),
      () => request("place_piece", { seat, at: placeOf(layout, chosen) }).then(close),
      sheetView(board, { onclick }, pieceLayer(layout, pieces, store.view?.lit.finish)),
      dropdown(t("place-piece.how"), { value: chosen, onchange: ({ target }) => (chosen = +target.value) }, options),
      note(t("place-piece.consequence")),
    );
  });
}

/** @type {(player: Player, who: string) => void} */
function openHand(player, who) {
  const all = shownLayout().cards;
  const sides = new Map(all.map((card) => [card, sideOf(player, card)]));
  const choice = (/** @type {string} */ card) => {
    /** @type {[string, Content][]} */
    const options = [
      ["wanted", t("mend-hand.none")],
      ["held", cardPicture(card, "held")],
      ["transformed", cardPicture(card, "transformed")],
    ];
    const change = (/** @type {string} */ side) => sides.set(card, side);
    return segments(capitalized(cardName(card)), options, sides.get(card), change, { showLegend: false });
  };
  // The order counts: magic goes to the card that has been held longest.
  const inOrder = (/** @type {string[]} */ first = []) => [...new Set([...first, ...all])];
  const hand = () => ({
    seat: player.seat,
    cards: inOrder(player.cards).filter((card) => sides.get(card) !== "wanted"),
    transformed: inOrder(player.transformed).filter((card) => sides.get(card) === "transformed"),
  });
  openSheet(t("mend-hand.question", { who }), (close) =>
    form(t("save"), () => request("set_cards", hand()).then(close), all.map(choice)),
  );
}
