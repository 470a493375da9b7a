/** The board that is being made, with every step that led to it. It is kept in the browser, so it survives a reload. */

import { redraw } from "../core/dom.js";
import { request } from "../core/requests.js";
import { isVirtual } from "../core/store.js";

const MOST_STEPS = 300;

/**
 * `replaces` is the key of the board that is being changed. `isWalker` means that this phone began a walk.
 * @type {{ steps: { board: DraftBoard, replaces?: string }[], at: number, isWalker?: boolean }}
 */
export const draft = JSON.parse(localStorage.getItem("draft") ?? "null") ?? { steps: [], at: -1 };

/**
 * What the board has said of the current step. `sheet` is the picture of the last step that could be played.
 * @type {{ edit?: Mqtt.Draft, verdict?: Mqtt.Verdict, sheet?: string }}
 */
export const answers = {};

/** @returns {DraftBoard | undefined} */
export const draftBoard = () => draft.steps[draft.at]?.board;

/** The cell of Start and then of each space, as a walk gives them. @param {DraftBoard} board */
export const route = ({ start, track }) => [...start.slice(0, 1), ...track.map(({ cell }) => cell)];

/** @param {Partial<typeof draft>} news */
export const keep = (news) => localStorage.setItem("draft", JSON.stringify(Object.assign(draft, news)));

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Runs after all earlier work, since each step builds on the one before. @param {() => Promise<unknown>} work */
export function inOrder(work) {
  const done = queue.then(work);
  const settled = (queue = done.catch(() => {}));
  // Simulating games is slow on a Pi, so the check waits for a gap between taps.
  settled.then(() => (queue === settled ? check() : undefined)).finally(redraw);
  return done.finally(redraw);
}

/**
 * Makes one step that can be undone.
 * @param {object} edit Keys of the request `edit_board`.
 * @param {object} [changes] Keys of the board to replace first.
 */
export const change = (edit, changes) =>
  inOrder(() => addStep({ ...draftBoard(), ...changes }, draft.steps[draft.at].replaces, edit));

/** Begins on a board, or on an empty one. Undo leads back. @type {(board?: object, key?: string) => Promise<unknown>} */
export function begin(board, key) {
  delete answers.sheet;
  return inOrder(() => addStep(board, key));
}

/** @param {number} by -1 undoes a step, 1 redoes one, and 0 asks the board about this one again. */
export const go = (by) =>
  inOrder(async () => {
    const step = draft.steps[draft.at + by];
    if (!step) return;
    answers.edit = await request("edit_board", { board: step.board });
    keep({ at: draft.at + by });
  });

/** @type {(board?: object, replaces?: string, edit?: object) => Promise<void>} */
async function addStep(board, replaces, edit) {
  // On a screen a space may lie anywhere. On a base it must lie over a sensor.
  const answer = (answers.edit = await request("edit_board", { board, free: isVirtual(), ...edit }));
  const step = { board: answer.board, replaces };
  if (JSON.stringify(step) === JSON.stringify(draft.steps[draft.at])) return;
  const steps = [...draft.steps.slice(0, draft.at + 1), step].slice(-MOST_STEPS);
  keep({ steps, at: steps.length - 1 });
}

async function check() {
  const board = draftBoard();
  const verdict = board?.track.length ? await request("check_board", { board: { ...board, name: "-" } }) : undefined;
  if (board === draftBoard()) Object.assign(answers, { verdict, sheet: verdict && (verdict.sheet ?? answers.sheet) });
}
