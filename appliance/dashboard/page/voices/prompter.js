/** Shows the lines of a game that are still to be read, and sends the memo of them to be cut. */

import { h, remember } from "../core/dom.js";
import { chooseFile, loaded, request, sizeLimit, SOUND_FILES, upload } from "../core/requests.js";
import { t } from "../core/text.js";
import { button, icon, note, panel, screen } from "../core/widgets.js";
import { gameName } from "../core/words.js";
import { startReview } from "./review.js";

const PAUSE_S = 2;
const SLOWER = 1.2;

/** @param {string} game */
export function prompterScreen(game) {
  // While a memo is being cut or reviewed, that is drawn in place of the lines.
  const memo = remember("memo", () => ({ draw: /** @type {(() => Content) | null} */ (null) }));
  const review = async (/** @type {Mqtt.PromptedLine[]} */ lines) => {
    const chosen = await chooseFile(SOUND_FILES);
    memo.draw = () => h("p", { role: "status" }, t("prompter-how.cutting"));
    try {
      const cut = await request("cut_reading", {
        file: await upload(chosen, "backup"),
        cues: lines.map(({ cue }) => cue),
      });
      await new Promise((onDone) => (memo.draw = startReview(lines, cut, onDone)));
    } finally {
      memo.draw = null;
    }
  };
  const draw = (/** @type {Mqtt.Prompter} */ { lines, total }) => {
    if (!lines.length) return h("p", { role: "status" }, t("prompter-done"));
    const minutes = Math.ceil(lines.reduce((sum, line) => sum + SLOWER * line.length_s + PAUSE_S, 0) / 60);
    const instructions = panel(
      t("prompter-left", { count: lines.length, total, minutes }),
      ["", ".pause", ".stop"].map((part) => h("p", t(`prompter-how${part}`))),
      button([icon("upload"), t("cue-choose")], () => review(lines), { class: "primary" }),
      note(t("prompter-how.limit", { limit: sizeLimit("backup") })),
    );
    return [instructions, lines.map(({ words }) => h("p.prompter", words))];
  };
  return screen(
    gameName(game),
    "#/voices",
    memo.draw?.() ?? loaded("lines", () => request("prompter", { game }), draw),
  );
}
