/** From the camera to a stored picture: the sheet on which four corners are dragged, and cutting out a figure. */

import { find, h, once } from "../core/dom.js";
import { ARROWS, atPoint, pointerPoint, sizeOf } from "../core/places.js";
import { bytesOf, chooseFile, Problem, request, upload } from "../core/requests.js";
import { openSheet, whileShowing } from "../core/sheets.js";
import { isVirtual } from "../core/store.js";
import { t } from "../core/text.js";
import { button, icon, note } from "../core/widgets.js";
import { change } from "./draft.js";
import { cutOut, penOf, readPhoto, squared, turned } from "./pixels.js";

const ARROW_STEP = 0.01;

/** Lines over a picture, each through some points. `kind` is a class. @type {(kind: string, lines: Point[][]) => Shape} */
export function lineLayer(kind, lines) {
  const d = lines.map((points) => (points.length ? `M${points.join(" ")}` : "")).join("");
  return h(`svg.layer.lines.${kind}`, { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, h("path", { d }));
}

/** Returns the board's name for the picture. @type {(canvas: HTMLCanvasElement, type: string) => Promise<string>} */
async function storePicture(canvas, type) {
  const file = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.9));
  return (await request("store_picture", { file: await upload(file, "picture") })).name;
}

/** Asks for a photo and for the paper's corners in it, and makes that the board's sheet. @param {DraftBoard} board */
export async function takePhoto(board) {
  let photo = await whileShowing(t("editor-photo.working"), readPhoto(await chooseFile("image/*")));
  /** @type {Point[]} */
  let corners = [0, 1, 2, 3].map((index) => [index % 3 ? 0.9 : 0.1, index > 1 ? 0.9 : 0.1]);
  let turns = 0;
  const turn = () => {
    photo = turned(photo);
    corners = corners.map(([x, y]) => [1 - y, x]);
    turns++;
  };
  const use = async () => {
    // The rings may have been dragged past each other, which would mirror the drawing.
    const byHeight = [...corners].sort((one, other) => one[1] - other[1]);
    const [top, bottom] = [0, 2].map((from) => byHeight.slice(from, from + 2).sort((one, other) => one[0] - other[0]));
    const [width, height] = sizeOf(board);
    const paper = squared(photo, [...top, ...bottom.reverse()], width / height, isVirtual());
    await change({}, { sheet: await storePicture(paper, "image/jpeg") });
  };
  openSheet(t("editor-corners"), (close) => {
    const { width, height } = photo;
    once(["photo", turns], () =>
      penOf(/** @type {HTMLCanvasElement} */ (find(".photo canvas"))).drawImage(photo, 0, 0),
    );
    const outline = lineLayer("outline", [[...corners, corners[0]]]);
    const done = button(t("editor-corners.done"), () => use().then(close), { key: "use", class: "primary" });
    return [
      note(isVirtual() ? t("editor-corners.how") : t("editor-corners.dotted")),
      h("div.photo", { "--aspect": width / height }, h("canvas", { width, height }), outline, corners.map(ring)),
      h("div.row.halves", button([icon("redo"), t("editor-corners.turn")], turn), done),
    ];
  });
}

/** Where the finger that drags a ring was last seen. @type {Point} */
let finger = [0, 0];

/**
 * A ring follows the finger's movement, and does not jump under it, so the corner stays in sight.
 * @type {(corner: Point, index: number) => Shape}
 */
function ring(corner, index) {
  const shift = (/** @type {number[]} */ by) =>
    by.forEach((share, axis) => (corner[axis] = Math.min(1, Math.max(0, corner[axis] + share))));
  return h("button.handle", atPoint(corner), {
    "aria-label": t("editor-corners.corner", { number: index + 1 }),
    onpointerdown(event) {
      finger = pointerPoint(event);
      event.target.setPointerCapture(event.pointerId);
    },
    onpointermove(event) {
      if (!event.target.hasPointerCapture(event.pointerId)) return;
      shift(pointerPoint(event).map((share, axis) => share - finger[axis]));
      finger = pointerPoint(event);
    },
    onkeydown: ({ key }) => key in ARROWS && shift(ARROWS[key].map((way) => way * ARROW_STEP)),
  });
}

/** Makes a seat's piece of what lies inside a loop. @type {(board: DraftBoard, loop: Point[], seat: number) => Promise<void>} */
export async function cutPiece(board, loop, seat) {
  const { data } = await request("get_picture", { name: board.sheet });
  const figure = cutOut(await readPhoto(new Blob([bytesOf(data)])), loop);
  if (!figure) throw new Problem(t("editor-pieces.empty"));
  const name = await storePicture(figure, "image/png");
  const figures = board.start.map((_, each) => (each === seat ? name : (board.figures?.[each] ?? "")));
  await change({}, { figures, emblem: figures.find(Boolean) }); // a whole drawing is too faint to choose by
}
