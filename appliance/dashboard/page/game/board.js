/** The sheet, the pieces on it, and the marks that show what the board is asking for. */

import { find, findByKey, h, once, remember } from "../core/dom.js";
import { onCell, pointOf, sizeOf } from "../core/places.js";
import { shownBoard, shownLayout, store } from "../core/store.js";
import { t } from "../core/text.js";
import { picture } from "../core/widgets.js";

const CONFETTI_STARS = 50;

export const isCalm = () => matchMedia("(prefers-reduced-motion)").matches;

/** @type {(board: Board, ...layers: Part[]) => Shape} */
export function sheetView({ layout, sheet }, ...layers) {
  const [width, height] = sizeOf(layout);
  const image = h("img.sheet-picture", {
    src: sheet,
    alt: t("sheet-picture", { name: layout.name }),
    draggable: "false",
  });
  return h("div.board.picture-of-play", { key: sheet, "--wide": width, "--high": height }, image, ...layers);
}

/** @param {Omit<Seat, "child">} seated */
export function token({ seat, piece, light, figure }) {
  const name = light ? `light-piece-${piece}` : figure || `piece-${piece}`;
  return h("span.token", { "data-light": light, "data-seat": seat }, picture(name));
}

/** @type {(layout: Layout, seat: number) => Shape} */
export const pieceToken = ({ pieces, figures }, seat) => token({ seat, piece: pieces[seat], figure: figures[seat] });

/**
 * The pieces, the friend of light and a short race's finish.
 * @param {Layout} layout
 * @param {Mqtt.Piece[]} pieces
 * @param {number | null | undefined} finishCell
 */
export function pieceLayer(layout, pieces, finishCell) {
  const drawn = pieces.map(({ seat, cell, light, awaited }) => {
    if (cell === null) return null;
    const attributes = { "data-seat": seat, ...onCell(layout, cell) };
    return light
      ? h("span.spot.friend", attributes, picture(`light-piece-${layout.pieces[seat]}`))
      : h("span.spot.piece", attributes, { key: `piece-${seat}`, class: awaited && "turn" }, pieceToken(layout, seat));
  });
  const finish = finishCell != null && h("span.spot.finish", onCell(layout, finishCell), picture("golden-light"));
  return h("div.layer", finish, drawn);
}

/** The pieces of the game on the table, which hop when they are moved. A virtual board draws its own magnets. */
export function livePieces({ magnets = true } = {}) {
  const { pieces = [], lit } = store.view ?? {};
  pieces.forEach(hopWhenMoved);
  return pieceLayer(shownLayout(), magnets ? pieces : pieces.filter(({ light }) => light), lit?.finish);
}

/**
 * Makes a piece hop along the path of its move, and then leap to where a special space has sent it.
 * @param {Mqtt.Piece} piece
 */
function hopWhenMoved({ seat, light, cell, path }) {
  const last = remember(["stood", seat], () => ({ cell: /** @type {number | null} */ (null) }));
  once(["hop", seat, cell, path], () => {
    const [from, element] = [last.cell, light ? find(".friend") : findByKey(`piece-${seat}`)];
    last.cell = cell;
    if (!element || !path.length || from === null || cell === null || isCalm()) return;
    const leap = cell === path.at(-1) ? [] : [...path.slice(-1), cell];
    const points = [from, ...path, ...leap].map((each) => pointOf(shownLayout(), each).map((share) => share * 100));
    const frames = points.flatMap(([x, y], index) => {
      const [nextX, nextY] = points[index + 1] ?? [];
      const down = { left: `${x}%`, top: `${y}%`, scale: 1, zIndex: 10, easing: "ease-out" };
      const up = { left: `${(x + nextX) / 2}%`, top: `${(y + nextY) / 2 - 5}%`, scale: 1.2, easing: "ease-in" };
      return nextX === undefined ? [down] : [down, up];
    });
    const duration = 1000 * (store.view?.hop_s ?? 0) * (points.length - 1);
    element.style.transition = "none"; // a glide would overrule the hops
    element.animate(frames, { duration }).onfinish = () => (element.style.transition = "");
  });
}

export function helpLayer() {
  const { lit, asked } = store.view ?? {};
  const mark = (/** @type {string} */ kind) => (/** @type {number} */ cell) =>
    h(`span.spot.mark.${kind}`, onCell(shownLayout(), cell));
  const cell = asked?.to_cell ?? asked?.from_cell;
  const spotlight = cell != null && mark("spotlight")(cell);
  return h("div.layer.clipped", spotlight, lit?.missing.map(mark("missing")), lit?.stray.map(mark("stray")));
}

/** It falls afresh for each child who finishes. */
export function confettiLayer() {
  const finished = store.state?.finished.length ?? 0;
  const star = () => h("i", { "--x": Math.random(), "--wait": Math.random() });
  const stars = remember("confetti", () => Array.from({ length: CONFETTI_STARS }, star));
  return finished > 0 && h("div.layer.clipped.confetti", { key: finished }, stars);
}

/** A round window on one cell of the sheet. @param {number} cell */
export function closeUp(cell) {
  const image = h("img", { src: shownBoard()?.sheet, alt: "" });
  return h("span.close-up", { "--wide": sizeOf(shownLayout())[0] }, onCell(shownLayout(), cell), image);
}
