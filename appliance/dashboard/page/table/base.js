/** What the parent's virtual board and the child's view share: the lit sheet, its story, and the two buttons. */

import { find, findByKey, h, hasLasted, once } from "../core/dom.js";
import { onCell } from "../core/places.js";
import { isWatching, pieceAt, shownLayout, store } from "../core/store.js";
import { t } from "../core/text.js";
import { picture } from "../core/widgets.js";
import { cellName } from "../core/words.js";
import { confettiLayer, helpLayer, isCalm, sheetView } from "../game/board.js";
import { bookPicture } from "../history/book.js";
import { SOUNDS_WHEN_TOUCHED } from "../sound/speaker.js";
import { ledLayer, slipperRing } from "./lights.js";
import { drivePins, holdButton, onTouch, tap } from "./pins.js";

/** A win is seen for this long before a finger that is still tapping can begin another game. */
const WIN_SHOWN_MS = 4000;
/** It also keeps the story's pictures under three a second, however fast the children tap. */
const STORY_PAUSE_MS = 400;
const STORY_SHOWN_MS = 3600;
const FLIGHT_MS = 1900;

/** What the board invites a child to do. While simulated children play, it is theirs to do. */
const touches = () => (isWatching() ? [] : (store.view?.touches ?? []));

export const cellTouch = () => touches().find(({ target }) => target === "cell");

/** Does what the lit space asks for. */
export function followTheLight() {
  const { does, seat, from_cell, cells } = cellTouch() ?? {};
  if (does === "lift" && from_cell != null) drivePins({ cell: from_cell, on: false });
  else if (seat != null) tap(store.view?.asked && cells?.at(-1) === pieceAt(seat)?.cell ? "screen" : "move", { seat });
}

/** For the element that holds the sheet and the buttons. Its `data-next` says what to point at. */
export function tableAttributes() {
  const finished = store.state?.finished.length;
  const targets = touches().flatMap(({ target }) => (target === "cell" ? [] : target));
  return {
    class: finished && !hasLasted(["cheering", finished], WIN_SHOWN_MS) && "cheering",
    "aria-label": t("virtual-board"),
    "data-next": targets.join(" "),
    "--gone": store.view?.dusk?.share_gone ?? 0,
    ...SOUNDS_WHEN_TOUCHED,
  };
}

/** @type {(board: Board, onLitSpace: () => unknown, ...parts: Part[]) => Shape} */
export function litSheet(board, onLitSpace, ...parts) {
  const newGame = onTouch(() => tap("game"));
  const again = h("button.again", newGame, { "aria-label": t("play-again") }, picture("sign-again"));
  const over = [storyLayer(), forkLayer(), confettiLayer(), litSpace(onLitSpace), again];
  return sheetView(board, h("div.layer.dusk"), helpLayer(), ledLayer(), ...parts, over);
}

/** Dice and the Slipper. Each shows what a press has brought, or would. @param {Parameters<typeof holdButton>[1]} onEdge */
export function diceAndSlipper(onEdge) {
  const { roll, disc } = store.state ?? {};
  // One disc alone would look as if it had been drawn.
  const discs = Object.keys(shownLayout().bag).map((color) => `disc-${color}`);
  const idle = discs.length ? discs.slice(0, 4) : ["die-unrolled"];
  const result = (roll ? [`die-${roll}`] : disc ? [`disc-${disc}`] : idle).map((name) => picture(name));
  const wish = (touches().some(({ does }) => does === "friend") && store.view?.badge) || "glass-slipper";
  return [
    holdButton("dice", onEdge, h("span.result", result)),
    holdButton("slipper", onEdge, [slipperRing(), h("span", picture(wish))]),
  ];
}

/** It never leaves the page, so that the keyboard's focus stays on it between turns. @param {() => unknown} act */
function litSpace(act) {
  const [layout, lit] = [shownLayout(), cellTouch()];
  const cell = lit?.cells.at(-1) ?? lit?.from_cell ?? null;
  return h("button.spot.lit-space", onTouch(act), cell !== null && onCell(layout, cell), {
    key: "lit",
    "aria-disabled": cell === null,
    "aria-label": cell === null ? t("lit-space.none") : t("lit-space", { place: cellName(layout, cell) }),
    "aria-keyshortcuts": t("shortcut.move"),
    "data-seat": lit?.seat,
    "data-does": lit?.does,
  });
}

/** The book's picture of what has just happened. It comes once the piece has landed. */
function storyLayer() {
  const { story, pieces = [], hop_s = 0 } = store.view ?? {};
  if (!story) return null;
  const hops = isCalm() ? 0 : Math.max(0, ...pieces.map(({ path }) => path.length));
  const landedMs = STORY_PAUSE_MS + hops * hop_s * 1000;
  once(["flight", story], () => story.card && fly(findByKey(`card-${story.seat}-${story.card}`), landedMs));
  const isDue = hasLasted(["landed", story], landedMs);
  const isShown = isDue && (story.is_the_end || !hasLasted(["shown", story], STORY_SHOWN_MS));
  return h("div.layer.tale", isShown && bookPicture(story.figures));
}

/** Makes a card fly from the story's picture to its place in a hand. @type {(card: Element | null, delay: number) => void} */
function fly(card, delay) {
  const start = find(".tale")?.getBoundingClientRect();
  if (!card || !start || isCalm()) return;
  card.getAnimations().forEach((animation) => animation.cancel());
  const end = card.getBoundingClientRect();
  const across = start.x + start.width * 0.58 - end.x - end.width / 2;
  const down = start.y + start.height * 0.58 - end.y - end.height / 2;
  const away = [across, down].map((length) => `${length}px`).join(" ");
  const turn = card.matches(".transformed") ? "y 1turn" : "y 0turn";
  const frames = [
    { translate: away, scale: 0, rotate: turn, zIndex: 20 },
    { translate: away, scale: 0, rotate: turn, offset: 0.3 },
    { translate: away, scale: 2.2, rotate: "y 0turn", offset: 0.6, easing: "ease-in-out" },
    { translate: "0 0", scale: 1, rotate: "y 0turn", zIndex: 20 },
  ];
  card.animate(frames, { delay, duration: FLIGHT_MS, fill: "backwards" });
}

/** The two places that the tale may go to. The rest of the sheet and the buttons work as ever. */
function forkLayer() {
  const choices = store.view?.fork.map((place, fork) => {
    const choose = onTouch(() => tap("screen", { fork }));
    return h(
      "button",
      choose,
      { key: `fork-${fork}`, "aria-label": t(fork ? "fork.second" : "fork.first") },
      picture(place),
    );
  });
  return h("div.layer.fork", choices);
}
