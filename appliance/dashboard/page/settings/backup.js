/** Backing up to a file on the phone, restoring one, and undoing a restore. */

import { language } from "../core/catalog.js";
import { chooseFile, download, request, saveFile, upload } from "../core/requests.js";
import { askFirst, toast, whileShowing } from "../core/sheets.js";
import { t } from "../core/text.js";

export const backUp = () => whileShowing(t("backup-making"), download("backup")).then(saveFile);

export const restore = () => chooseFile().then(askAndRestore);

/** @param {File} [chosen] With none, the last restore is undone. */
export async function askAndRestore(chosen) {
  const body = chosen ? { file: await whileShowing(t("restore-reading"), upload(chosen, "backup")) } : {};
  const { comes, goes } = await whileShowing(t("restore-reading"), request("preview_restore", body));
  const words = chosen ? "restore-question" : "undo-restore-question";
  const changes = [t("restore-comes", { things: listed(comes) }), t("restore-goes", { things: listed(goes) })];
  const question = t(words, { file: chosen?.name ?? "" });
  if (!(await askFirst(question, [...changes, t(`${words}.consequence`)], t(`${words}.yes`)))) return;
  const restored = await whileShowing(t("restore-working"), request(chosen ? "restore" : "undo_restore", body));
  const counts = ["children", "games", "recordings"].map((kind) => [
    kind,
    t(`count-${kind}`, { count: restored[kind] }),
  ]);
  toast(t("restore-done", Object.fromEntries(counts)));
}

/** @param {Mqtt.Tally} tally */
function listed({ children, ...counts }) {
  const counted = Object.entries(counts).flatMap(([kind, count]) => (count ? [t(`count-${kind}`, { count })] : []));
  return new Intl.ListFormat(language).format([...children, ...counted]) || t("restore-nothing");
}
