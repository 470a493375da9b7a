/** Her drawing with the track marked on it. It turns touches into edits, and the board decides what they do. */

import { find, h } from "../core/dom.js";
import { gridPointUnder, onCell, pointerPoint, pointOf, sizeOf } from "../core/places.js";
import { t } from "../core/text.js";
import { icon, opens, picture } from "../core/widgets.js";
import { answers, change, route } from "./draft.js";
import { cutPiece, lineLayer } from "./photo.js";
import { openSpace } from "./space.js";

/** @typedef {{ hint: "jump" | "move" | "insert" | "cut", space?: number, keys?: object, seat?: number }} Aim */

/** What the next touch is for, if not for the next space. @type {Aim | undefined} */
export let aim;
/** What a finger has drawn round a figure so far. @type {Point[]} */
let loop = [];

/** @param {Aim} [next] */
export function aimAt(next) {
  aim = next;
  if (aim) find(".drawing-frame")?.scrollIntoView({ block: "center" });
}

/** @type {(board: DraftBoard, seat: number) => Shape} */
export const piecePicture = ({ figures }, seat) => picture(figures?.[seat] || `piece-${answers.edit?.pieces[seat]}`);

/** @param {DraftBoard} board */
export function drawing(board) {
  const [width, height] = sizeOf(board);
  const backdrop = board.sheet ? `/pictures/${board.sheet}.svg` : answers.sheet;
  const onclick = (/** @type {any} */ event) => {
    if (aim?.hint === "jump" || event.target.closest("button")) return;
    change({ do: aim?.hint === "move" ? "move" : "add", space: aim?.space, ...gridPointUnder(board, event) });
    aimAt();
  };
  return h(
    "div.board.drawing",
    { "--wide": width, "--high": height, role: "group", "aria-label": t("editor-sheet"), "data-aim": aim?.hint },
    backdrop && h("img.layer", { src: backdrop, alt: "", draggable: "false" }),
    ...(aim?.hint === "cut" ? [lasso(board), lineLayer("outline", [loop])] : [{ onclick }, marks(board)]),
  );
}

/** @type {(board: DraftBoard) => Attributes} */
const lasso = (board) => ({
  onpointerdown: (event) => event.currentTarget.setPointerCapture(event.pointerId),
  onpointermove: (event) => event.buttons && loop.push(pointerPoint(event)),
  async onpointerup() {
    await cutPiece(board, loop, aim?.seat ?? 0).finally(() => (loop = []));
    aimAt();
  },
});

/** @param {DraftBoard} board */
function marks(board) {
  const points = (/** @type {number[]} */ cells) => cells.map((cell) => pointOf(board, cell));
  const jumps = board.track.flatMap(({ cell, to_cell }) => (to_cell == null ? [] : [points([cell, to_cell])]));
  const start = { onclick: () => touchSpace(0, { cell: board.start[0] }), "aria-label": t("place-start") };
  const bays = board.start.map((cell, seat) =>
    h(seat ? "span.stop.bay" : "button.stop.bay", !seat && start, onCell(board, cell), piecePicture(board, seat)),
  );
  const spaces = board.track.map((space, index) => spaceMark(board, index + 1, space));
  return [lineLayer("road", [points(route(board))]), lineLayer("jumps", jumps), bays, spaces];
}

/** @type {(board: DraftBoard, number: number, space: Space & Record<string, any>) => Shape} */
function spaceMark(board, number, space) {
  const chosen = answers.edit?.choices.filter(({ key, value }) => key !== "to_color" && value === space[key]);
  return h(
    "button.stop",
    { ...opens(`space-${number}`), ...onCell(board, space.cell), onclick: () => touchSpace(number, space) },
    { "aria-label": t("editor-space", { number }), "data-at-fault": answers.verdict?.space === number },
    String(number),
    chosen?.map((choice) => h(`span.tag.${choice.key}`, picture(choice.picture))),
    space.sound && h("span.tag.sound", icon("voice")),
  );
}

/** Start is number 0. @type {(number: number, space: Space) => void} */
function touchSpace(number, space) {
  if (aim?.hint === "jump") change({ do: "set", space: aim.space, keys: { ...aim.keys, to_cell: space.cell } });
  if (aim) aimAt();
  else if (number) openSpace(number, space, aimAt);
  else aimAt({ hint: "move", space: 0 });
}
