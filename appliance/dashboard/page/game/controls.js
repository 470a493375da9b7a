/** What a parent can do to the game, and choosing the next one. */

import { h } from "../core/dom.js";
import { request } from "../core/requests.js";
import { askFirst, openSheet } from "../core/sheets.js";
import { isParent, isVirtual, store } from "../core/store.js";
import { t } from "../core/text.js";
import { button, entries, entry, field, form, icon, opens, picture } from "../core/widgets.js";
import { nameOf, seats } from "../core/words.js";
import { tap } from "../table/pins.js";

export function controls() {
  if (!isParent()) return h("a.button.primary", { href: "#/settings" }, icon("phone"), t("pair"));
  // With the revision that the parent was looking at, two phones cannot both undo the same mistake.
  const { revision, turns_taken, paused, can_redo } = store.state ?? {};
  return [
    h(
      "div.controls",
      button([icon("undo"), t("control-undo")], () => undo(1, revision), { key: "undo", disabled: !turns_taken }),
      paused
        ? button([icon("play"), t("control-resume")], () => request("resume"), { key: "pause", class: "primary" })
        : button([icon("pause"), t("control-pause")], () => request("pause"), { key: "pause" }),
      button([icon("more"), t("control-more")], openMore, opens("more")),
    ),
    can_redo && button([icon("redo"), t("control-redo")], () => request("redo", { revision }), { key: "redo" }),
  ];
}

/** Shown while the board asks back a piece that could as well stay. */
export const leaveItThere = () =>
  isParent() &&
  store.view?.can_carry_on &&
  button([icon("check"), t("carry-on")], () => request("carry_on"), { key: "carry-on" });

export const allowMoreGames = () => request("bedtime", { last_game: false });

/** Whether the parent is content to lose the game under way, if there is one. */
export const mayEndGame = async () =>
  store.state?.phase !== "playing" || askFirst(t("end-game"), t("end-game.consequence"), t("end-game.yes"));

/** Gives false if the parent thinks better of it. @type {(turns: number, revision?: number) => Promise<unknown>} */
async function undo(turns, revision) {
  const isOver = store.state?.phase === "won" || store.state?.put_away;
  if (isOver && !(await askFirst(t("undo-over"), t("undo-over.consequence"), t("control-undo")))) return false;
  return request("undo", { turns, revision });
}

function openMore() {
  if (!store.state) return;
  const { revision, turn, turns_taken, bedtime, phase } = store.state;
  const awaited = seats().find(({ seat, light }) => seat === turn && !light);
  const skip = awaited ? t("skip-turn", { who: nameOf(awaited) }) : t("skip-turn.anyone");
  const several = { ...opens("several"), detail: t("undo-several.detail"), disabled: turns_taken < 2 };
  const [toBed, detail] =
    phase === "won" ? [t("now-bedtime"), t("bedtime-now")] : [t("last-game-before-bed"), t("bedtime-after-game")];
  openSheet(t("control-more"), () =>
    entries(
      entry("play", t("shelf"), openShelf, { ...opens("shelf"), detail: t("shelf.detail") }),
      entry("undo", t("undo-several"), openUndo, several),
      entry("skip", skip, () => request("skip_turn", { revision }), { disabled: !awaited }),
      bedtime === "off"
        ? entry("moon", toBed, () => request("bedtime"), { detail })
        : entry("moon", t("allow-more-games"), allowMoreGames),
      entry("sparkle", t("control-new-game"), newGame),
    ),
  );
}

function openUndo() {
  const { turns_taken: most = 0, revision } = store.state ?? {};
  const count = { name: "turns", type: "number", inputmode: "numeric", min: 1, max: most, value: 2 };
  openSheet(t("undo-several"), (close) =>
    form(
      t("undo-several.yes"),
      async ({ turns }) => (await undo(Number(turns), revision)) && close(),
      field(t("undo-several.how-many", { most }), count),
    ),
  );
}

/** Nobody should have to drag virtual pieces back to Start, or over to a new sheet. */
const tidyPieces = () => isVirtual() && tap("screen");

async function newGame() {
  if (!(await mayEndGame())) return;
  await tidyPieces();
  await request("new_game");
}

/** @type {(attributesOf: (board: Mqtt.ListedBoard) => Attributes) => Shape} */
export function shelfGrid(attributesOf) {
  const buttons = store.shelf?.boards.map((board) =>
    h("button.button", attributesOf(board), picture(board.emblem), h("span", board.name)),
  );
  return h("div.shelf", buttons);
}

export async function openShelf() {
  const chosen = await openSheet(t("shelf"), (close) => [
    h("a.button.primary", { href: "#/shelf" }, icon("plus"), t("shelf-open")),
    shelfGrid(({ key }) => ({ "aria-current": key === store.shelf?.chosen, onclick: () => close(key) })),
  ]);
  if (chosen) await chooseBoard(chosen);
}

/** Sets the board up for the next game. Returns false if the parent keeps the one under way. @param {string} key */
export async function chooseBoard(key) {
  const { watching, speed } = store["sim/base"] ?? {};
  if (watching) await request("watch", { on: false });
  else if (!(await mayEndGame())) return false;
  await tidyPieces();
  if (!store.view?.choices.includes("game")) await request("new_game");
  await request("choose_board", { key });
  if (watching) await request("watch", { speed });
  return true;
}
