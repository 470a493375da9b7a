/** Making or changing a board, all on one screen. */

import { h, once, remember } from "../core/dom.js";
import { loaded, request } from "../core/requests.js";
import { isVirtual, store } from "../core/store.js";
import { t } from "../core/text.js";
import { button, field, icon, note, panel, screen, segments } from "../core/widgets.js";
import { say } from "../core/words.js";
import { answers, begin, change, draft, draftBoard, go, inOrder, keep, route } from "./draft.js";
import { aim, aimAt, drawing, piecePicture } from "./drawing.js";
import { takePhoto } from "./photo.js";
import { openPrinting, play } from "./shelf.js";

const LONGEST_NAME = 80;

/** The base ends a walk by itself after a while, and a walk may be another phone's. */
const isWalking = () => Boolean(draft.isWalker && store.walk?.on);

addEventListener("hashchange", stopWalking);

export function editorScreen() {
  remember("editor", aimAt);
  const load = () => (draftBoard() ? go(0) : begin()).then(draftBoard);
  return screen(t("screen-make"), "#/shelf", loaded("draft", load, editor));
}

function editor() {
  const board = draftBoard();
  if (!board) return null;
  const [cells, zoom] = [store.walk?.cells, remember("zoom", () => ({ isOn: false }))];
  if (isWalking()) once(["walk", cells], () => change({ do: "walk", cells }));
  const step = (/** @type {number} */ by) => () => {
    aimAt();
    return stopWalking().then(() => go(by));
  };
  return [
    h("div.row.hint", { role: "status" }, h("p.grow", t(hintId(board))), aim && button(t("cancel"), aimAt)),
    h("div.drawing-frame", { class: zoom.isOn && "zoomed" }, drawing(board)),
    h(
      "div.row.halves",
      button([icon("undo"), t("editor-undo")], step(-1), { disabled: draft.at < 1 }),
      button([icon("redo"), t("editor-redo")], step(1), { disabled: draft.at + 1 >= draft.steps.length }),
      button([icon("plus"), t("editor-zoom")], () => (zoom.isOn = !zoom.isOn), { "aria-pressed": zoom.isOn }),
    ),
    isWalking() ? button([icon("check"), t("editor-walk.done")], stopWalking, { class: "primary" }) : sources(board),
    h("div.stack", { role: "status" }, answers.verdict && verdict(answers.verdict)),
    board.track.length > 0 && finishing(board),
  ];
}

/** @param {DraftBoard} board */
function hintId({ sheet, start }) {
  if (aim) return `editor-hint.${aim.hint}`;
  if (isWalking()) return start.length ? "editor-hint.walk" : "editor-hint.walk-start";
  if (start.length) return "editor-hint.track";
  return sheet ? "editor-hint.start" : `editor-photo.${isVirtual() ? "any-paper" : "dotted"}`;
}

async function stopWalking() {
  if (isWalking()) await request("learn_track", { on: false }).finally(() => keep({ isWalker: false }));
}

/** Where a track can come from: a photo or, on a base, a piece that is walked along it. @param {DraftBoard} board */
function sources(board) {
  const isEmpty = !board.start.length && !board.sheet;
  const hasSensors = !isVirtual() && !store.health?.slipper_only;
  const photo = [icon("phone"), board.sheet ? t("editor-photo.again") : t("editor-photo")];
  const walk = () => request("learn_track", { cells: route(board) }).then(() => keep({ isWalker: true }));
  return [
    button(photo, () => takePhoto(board), { class: isEmpty && "primary" }),
    hasSensors && button([icon("arrow"), t("editor-walk")], walk),
    hasSensors && isEmpty && button([icon("download"), t("shelf-blank")], openPrinting),
  ];
}

/** @param {Mqtt.Verdict} verdict */
function verdict({ playable, say: words, fix, problem }) {
  const help = fix ? button(say(fix.say), () => change({}, { track: fix.board.track })) : note(problem);
  return h(playable ? "div.stack.advice" : "div.stack.problem", h("strong", say(words)), help);
}

/** All that waits until there is a track: the die, the pieces, the name, and saving. @param {DraftBoard} board */
function finishing(board) {
  /** @type {[number, string][]} */
  const dice = [2, 3, 4, 5, 6, 0].map((faces) => [faces, faces ? String(faces) : t("editor-die.colors")]);
  const setDie = (/** @type {number} */ faces) => change(faces ? { do: "die", faces } : { do: "bag" });
  const pieces = board.start.map((_, seat) => {
    const label = { "aria-label": t("editor-pieces.cut", { number: seat + 1 }) };
    return button(piecePicture(board, seat), () => aimAt({ hint: "cut", seat }), label);
  });
  const name = { value: board.name, placeholder: t("editor-name.default"), maxlength: LONGEST_NAME, required: false };
  const disabled = !answers.verdict?.playable;
  return [
    board.game === "race" && segments(t("editor-die"), dice, board.die ?? 0, setDie),
    board.sheet && panel(t("editor-pieces"), note(t("editor-pieces.how")), h("div.kinds", pieces)),
    field(t("editor-name"), { ...name, onchange: ({ target }) => change({}, { name: target.value }) }),
    h(
      "div.row.halves",
      button(t("editor-save"), () => inOrder(() => save(false)), { key: "save", disabled }),
      button(t("editor-play"), () => inOrder(() => save(true)), { key: "play", disabled, class: "primary" }),
    ),
  ];
}

/** @param {boolean} andPlay */
async function save(andPlay) {
  const { board, replaces } = draft.steps[draft.at];
  await stopWalking();
  const name = board.name.trim() || t("editor-name.default");
  const { key } = await request("save_board", { board: { ...board, name }, replaces });
  keep({ steps: [], at: -1 });
  if (andPlay) await play(key).finally(leave);
  else leave();
}

/** Goes to the shelf, unless the saved game has been set up and is being shown. */
const leave = () => location.hash === "#/make" && location.assign("#/shelf");
