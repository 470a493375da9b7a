/** A family's own recordings, in place of any of the board's lines and tunes. */

import { h, remember } from "../core/dom.js";
import { PROMPTED_GAMES } from "../core/facts.js";
import { loaded, request, sizeLimit } from "../core/requests.js";
import { store } from "../core/store.js";
import { t, tIfKnown } from "../core/text.js";
import { entries, entry, field, note, opens, panel, screen } from "../core/widgets.js";
import { gameName } from "../core/words.js";
import { prompterScreen } from "./prompter.js";
import { openRecording } from "./recording.js";

const GROUPS = ["recorded", "voice", "music", "effect", "tick"];

/** Keyboards differ in their apostrophes, quotes, dashes and accents, so a search looks at none of them. */
const lettersOf = (text = "") =>
  text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]|\u02bc/gu, "")
    .toLowerCase();

/** @param {string} game With one, its prompter. */
export function voicesScreen(game) {
  if (game) return prompterScreen(game);
  const search = remember("search", () => ({ typed: "" }));
  const games = PROMPTED_GAMES.filter((game) => store.shelf?.boards.some((board) => board.game === game));
  const prompters = games.map((game) => entry("voice", gameName(game), `#/voices/${game}`));
  const draw = (/** @type {Mqtt.CueList} */ { cues }) => cueList(cues, lettersOf(search.typed));
  return screen(
    t("own-voices"),
    "#/settings",
    panel(t("prompter"), note(t("prompter.detail")), entries(prompters)),
    h("p", t("voices-how")),
    field(t("voices-find"), {
      type: "search",
      required: false,
      oninput: ({ target }) => (search.typed = target.value),
    }),
    loaded("cues", () => request("cues"), draw, store.family?.recorded_cues),
  );
}

/** @type {(cues: Mqtt.ListedCue[], wanted: string) => Content} */
function cueList(cues, wanted) {
  const matches = (/** @type {string} */ text) => !wanted || lettersOf(text).includes(wanted);
  const found = cues.flatMap((cue) => {
    const [words, about] = [[cue.words, ...cue.other_words].find(matches), tIfKnown(`sound-${cue.cue}`) ?? cue.about];
    const isFound = words !== undefined || matches(`${about} ${cue.cue} ${t(`cues-${cue.kind}`)}`);
    return isFound ? [{ ...cue, about, words: words ?? cue.words }] : [];
  });
  const panels = GROUPS.map((group) => {
    const rows = found.filter(({ recorded, kind }) => group === (recorded ? "recorded" : kind)).map(cueEntry);
    return rows.length > 0 && panel(t(`cues-${group}`), entries(rows));
  });
  return found.length ? panels : note(t("voices-find.nothing"));
}

/** @param {Mqtt.ListedCue} listed */
function cueEntry({ cue, recorded, words, about }) {
  const title = words ? t("cue-words", { words }) : about;
  const open = () =>
    openRecording(
      { cue, recorded, hasBuiltIn: true },
      {
        title,
        recorded: t("cue-is-recorded"),
        unrecorded: t("cue-is-built-in"),
        hint: t("cue-choose.hint", { limit: sizeLimit("recording") }),
        remove: t("cue-forget"),
      },
    );
  return entry(recorded ? "heart" : "voice", title, open, { detail: words && about, ...opens(cue) });
}
