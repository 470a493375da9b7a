/** The sheet on which a family listens to a cue, puts a voice memo in its place, or takes that away again. */

import { h, remember } from "../core/dom.js";
import { chooseFile, downloadSound, loaded, request, SOUND_FILES, upload } from "../core/requests.js";
import { askFirst, openSheet } from "../core/sheets.js";
import { t } from "../core/text.js";
import { button, icon, note } from "../core/widgets.js";

/** The address of the last sound that was fetched. Only one player is ever shown. */
let soundAddress = "";

/** Plays a cue as the board would. It is fetched again when `version` changes. @param {string} cue */
export function soundPlayer(cue, version = 0) {
  const player = remember(["player", cue, version], () => ({ cannotPlay: false }));
  const load = async () => {
    const sound = await downloadSound(cue);
    URL.revokeObjectURL(soundAddress);
    return (soundAddress = URL.createObjectURL(sound));
  };
  const draw = (/** @type {string} */ src) => [
    h("audio", { src, controls: true, "aria-label": t("cue-listen"), onerror: () => (player.cannotPlay = true) }),
    player.cannotPlay && note(t("cue-listen.cannot")),
  ];
  return loaded(`${cue}-${version}`, load, draw);
}

/**
 * @param {{ cue: string, recorded: boolean, hasBuiltIn: boolean }} sound
 * @param {Record<"title" | "recorded" | "unrecorded" | "hint" | "remove", string>} words
 */
export function openRecording({ cue, recorded, hasBuiltIn }, words) {
  const state = { recorded, version: 0, isSending: false };
  const choose = async () => {
    const sending = upload(await chooseFile(SOUND_FILES), "recording");
    state.isSending = true;
    await sending.then((file) => request("set_recording", { cue, file })).finally(() => (state.isSending = false));
    Object.assign(state, { recorded: true, version: state.version + 1 });
  };
  const remove = async () => {
    if (!(await askFirst(t("cue-erase"), t("cue-erase.consequence"), t("cue-erase.yes")))) return;
    await request("delete_recording", { cue });
    Object.assign(state, { recorded: false, version: state.version + 1 });
  };
  openSheet(words.title, () => [
    h("p", state.recorded ? words.recorded : words.unrecorded),
    (state.recorded || hasBuiltIn) && soundPlayer(cue, state.version),
    button([icon("upload"), t("cue-choose")], choose, { class: "primary" }),
    note(words.hint),
    state.recorded && button(words.remove, remove),
    state.isSending && h("p", { role: "status" }, t("cue-choose.sending")),
  ]);
}
