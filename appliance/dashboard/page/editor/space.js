/** The sheet that opens for one space: what happens there, its sound, and its place. */

import { h } from "../core/dom.js";
import { chooseFile, request, SOUND_FILES, upload } from "../core/requests.js";
import { openSheet, whileShowing } from "../core/sheets.js";
import { t, tIfKnown } from "../core/text.js";
import { button, entries, entry, picture } from "../core/widgets.js";
import { capitalized, cardName } from "../core/words.js";
import { soundPlayer } from "../voices/recording.js";
import { answers, change } from "./draft.js";

/** @type {(number: number, space: Space & Record<string, any>, aimAt: typeof import("./drawing.js").aimAt) => void} */
export function openSpace(number, space, aimAt) {
  const choices = answers.edit?.choices ?? [];
  const keys = new Set(choices.filter(({ key, value }) => value === null || key in space).map(({ key }) => key));
  const set = (/** @type {object} */ changed) => change({ do: "set", space: number, keys: changed });
  const record = async () => {
    const sending = upload(await chooseFile(SOUND_FILES), "recording").then((file) => request("store_sound", { file }));
    await set({ sound: (await whileShowing(t("editor-photo.working"), sending)).name });
  };
  openSheet(t("editor-space", { number }), (close) => {
    const choiceButton = (/** @type {Mqtt.SpaceChoice} */ { key, value, picture: name, needs_to_cell }) => {
      const choose = () => {
        close();
        return needs_to_cell ? aimAt({ hint: "jump", space: number, keys: { [key]: value } }) : set({ [key]: value });
      };
      return button([picture(name), choiceName(key, value)], choose, {
        "aria-pressed": (space[key] ?? null) === value,
      });
    };
    const group = (/** @type {string} */ key) => choices.filter((choice) => choice.key === key).map(choiceButton);
    return [
      [...keys].map((key) => [h("h3", t(`editor-key.${key}`)), h("div.kinds", group(key))]),
      space.sound && soundPlayer(space.sound),
      entries(
        entry("voice", t("editor-sound"), record, { detail: t("editor-sound.detail") }),
        space.sound && entry("close", t("editor-sound.remove"), () => set({ sound: null })),
        entry("pin", t("editor-space.move"), () => aimAt({ hint: "move", space: number })),
        entry("plus", t("editor-space.insert"), () => aimAt({ hint: "insert", space: number })),
        entry("close", t("editor-space.remove"), () => change({ do: "remove", space: number })),
      ),
    ];
  });
}

/** @type {(key: string, value: string | null) => string} */
function choiceName(key, value) {
  if (value === null) return t("editor-space.plain");
  const id = `${key.replace("to_", "")}-${value}`;
  return capitalized(tIfKnown(`editor-${id}`) ?? tIfKnown(id) ?? cardName(value));
}
