/** The parent's shelf: every board, and what can be done with it. */

import { language } from "../core/catalog.js";
import { h } from "../core/dom.js";
import { chooseFile, download, request, saveFile, upload } from "../core/requests.js";
import { askFirst, openSheet, toast, whileShowing } from "../core/sheets.js";
import { t } from "../core/text.js";
import { button, entries, entry, opens, screen } from "../core/widgets.js";
import { chooseBoard, shelfGrid } from "../game/controls.js";
import { begin, draftBoard } from "./draft.js";

export function shelfScreen() {
  const draft = draftBoard();
  const name = (draft?.sheet || draft?.start.length) && (draft.name || t("editor-name.default"));
  const menu = entries(
    name && entry("undo", t("shelf-resume", { name }), "#/make", { detail: t("shelf-resume.detail") }),
    entry("sparkle", t("shelf-new"), edit, { detail: t("shelf-new.detail") }),
    entry("download", t("shelf-blank"), openPrinting, { detail: t("shelf-blank.detail") }),
    entry("upload", t("shelf-import"), importBoard),
  );
  const boards = shelfGrid((board) => ({ ...opens(board.key), onclick: () => openBoard(board) }));
  return screen(t("screen-shelf"), "#/game", h("div.panel", menu), boards);
}

/** @param {Mqtt.ListedBoard} board */
function openBoard(board) {
  const { key, name, shipped } = board;
  const remove = async () =>
    (await askFirst(t("shelf-delete.question", { name }), t("shelf-delete.consequence"), t("shelf-delete"))) &&
    request("delete_board", { key });
  const asFile = () => download("export_board", { key }).then(saveFile);
  openSheet(name, () =>
    entries(
      entry("play", t("shelf-play"), () => play(key)),
      entry("settings", t("shelf-change"), () => edit(board), { detail: shipped && t("shelf-change.shipped") }),
      entry("cards", t("shelf-print"), () => openPrinting(key)),
      entry("download", t("shelf-export"), asFile, { detail: t("shelf-export.detail") }),
      !shipped && entry("close", t("shelf-delete"), remove),
    ),
  );
}

/** @param {string} key */
export const play = async (key) => (await chooseBoard(key)) && location.assign("#/game");

/** @param {string} [key] With none, the blank sheet. */
export async function openPrinting(key) {
  const paper = await openSheet(t("shelf-print.paper"), (close) => {
    const papers = ["a4", "letter", "a3"].map((paper) => button(t(`shelf-print.${paper}`), () => close(paper)));
    return h("div.row.halves", papers);
  });
  if (paper) saveFile(await whileShowing(t("shelf-print.working"), download("print_board", { key, paper, language })));
}

/** @param {Mqtt.ListedBoard} [listed] With none, a new game. */
async function edit(listed) {
  const board = listed && (await request("get_board", { key: listed.key })).board;
  if (listed?.shipped) board.name = t("shelf-change.name", { name: listed.name });
  await begin(board, listed?.key);
  location.assign("#/make");
}

async function importBoard() {
  const sending = upload(await chooseFile(), "game").then((file) => request("import_board", { file }));
  await whileShowing(t("editor-photo.working"), sending);
  toast(t("shelf-import.done"));
}
