/** A past game, turn by turn. */

import { h, hasLasted, once, remember } from "../core/dom.js";
import { loaded, request } from "../core/requests.js";
import { store } from "../core/store.js";
import { t } from "../core/text.js";
import { entries, note, panel, roundButton, screen } from "../core/widgets.js";
import { say } from "../core/words.js";
import { pieceLayer, sheetView } from "../game/board.js";
import { playerRow, seatRow } from "../game/players.js";
import { factsOf, outcomeOf } from "./screen.js";

const STEP_MS = 900;

/** @param {string} game_id */
export function replayScreen(game_id) {
  const changes = remember("reseatings", () => ({ count: 0 }));
  const give = (/** @type {number} */ seat) => (/** @type {string | null} */ child) =>
    request("seat_child", { seat, child, game_id }).then(() => changes.count++);
  let title = t("screen-replay");
  const draw = (/** @type {Replay} */ replay) => {
    const { game } = replay;
    const rows = game.players.map((seated) => !seated.light && seatRow(seated, give(seated.seat)));
    title = outcomeOf(game);
    return [
      note(factsOf(game).replaceAll("\n", " · ")),
      game.outcome === "won" && h("a.button", { href: `#/book/${game_id}` }, t("book-open")),
      playback(replay),
      store.family?.children.length ? panel(t("replay-who-had"), entries(rows)) : null,
    ];
  };
  const content = loaded("replay", () => loadReplay(game_id), draw, changes.count);
  return screen(title, "#/history", content);
}

/** @type {(game_id: string) => Promise<Replay>} */
async function loadReplay(game_id) {
  const replay = await request("replay", { game_id });
  while (replay.next !== null) {
    const { steps, next } = await request("replay", { game_id, offset: replay.next });
    Object.assign(replay, { steps: [...replay.steps, ...steps], next });
  }
  return replay;
}

/** @param {Replay} replay */
function playback(replay) {
  const { layout, steps, game, finish_at } = replay;
  const position = remember("playback", () => ({ step: 0, isPlaying: false }));
  const last = steps.length - 1;
  const goTo = (/** @type {number} */ step, isPlaying = false) =>
    Object.assign(position, { step: Math.max(0, Math.min(last, step)), isPlaying: isPlaying && step < last });
  const { step, isPlaying } = position;
  if (isPlaying && hasLasted(["step", step], STEP_MS)) once(["next", step], () => goTo(step + 1, true));

  const { sentences, pieces, players } = steps[Math.min(step, last)];
  const sentence = sentences.map((text) => say(text, layout, game.players)).join(" ");
  const rows = players.map((player) => {
    // `light` is the step's own: the friend of light may have left its seat to a child later.
    const { seat, light } = player;
    const child = game.players.find((seated) => seated.seat === seat)?.child ?? null;
    const seated = { seat, piece: layout.pieces[seat], figure: layout.figures[seat], child, light };
    return playerRow({ layout, pieces, finish_at }, player, seated);
  });
  const labels = {
    "aria-label": t("replay-turn"),
    "aria-valuetext": t("replay-turn.position", { number: step, last, sentence }),
  };
  return [
    sheetView(replay, pieceLayer(layout, pieces, finish_at && layout.track[finish_at - 1].cell)),
    h("p.caption", { "aria-hidden": true }, sentence),
    h(
      "div.row",
      isPlaying
        ? roundButton("pause", t("replay-pause"), () => goTo(step), "primary")
        : roundButton("play", t("replay-play"), () => goTo(step < last ? step + 1 : 0, true), "primary"),
      h("input", labels, { type: "range", max: last, value: step, oninput: ({ target }) => goTo(+target.value) }),
      roundButton("back", t("replay-back"), () => goTo(step - 1)),
      roundButton("next", t("replay-on"), () => goTo(step + 1)),
    ),
    h("ul.players", { "aria-label": t("players") }, rows),
  ];
}
