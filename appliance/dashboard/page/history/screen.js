/** Each child's wins, and the games that have been played. */

import { findByKey, h, once, remember } from "../core/dom.js";
import { loaded, request } from "../core/requests.js";
import { store } from "../core/store.js";
import { dateText, t, tIfKnown } from "../core/text.js";
import { button, entries, entry, note, panel, picture, screen } from "../core/widgets.js";
import { childName, nameOf } from "../core/words.js";
import { token } from "../game/board.js";

/** How many games to list at least, and which was opened, so that Back comes to the same place. */
const place = { count: 1, gameId: "" };

export function historyScreen() {
  remember("history", () => place.gameId || (place.count = 1));
  const follows = [store.state?.game_id, store.state?.phase, store.family, place.count];
  return screen(t("screen-history"), "", loaded("history", loadGames, gameList, follows));
}

/** @returns {Promise<Mqtt.HistoryPage>} */
async function loadGames() {
  const all = await request("history");
  while (all.games.length < place.count && all.next !== null) {
    const { games, next } = await request("history", { before: all.next });
    Object.assign(all, { games: [...all.games, ...games], next });
  }
  return all;
}

/** @param {Mqtt.HistoryPage} history */
function gameList({ games, scores, total, next }) {
  once("back", () => {
    findByKey(place.gameId)?.scrollIntoView({ block: "center" });
    findByKey(place.gameId)?.focus();
    place.gameId = "";
  });
  if (!games.length) return h("div.empty", picture("crown"), note(t("history-empty")));
  const older = next !== null && button(t("history-older"), () => (place.count = games.length + 1));
  return [
    scores.length > 0 && panel(t("history-wins"), h("ul.scores", scores.map(score))),
    panel(t("count-games", { count: total }), entries(games.map(gameEntry)), older),
  ];
}

/** @param {Mqtt.ChildScore} score */
function score({ child, played, won }) {
  const tally = won ? t("score-wins", { count: won, played }) : t("score-played", { played });
  return h("li", picture(won ? "crown" : "flowers"), h("strong", childName(child)), note(tally));
}

/** @param {PlayedGame} game */
const winnerOf = ({ players, winner }) => players.find(({ seat }) => seat === winner);

/** Whether a win in this game is everyone's, so that nobody may be singled out. @param {PlayedGame} game */
const isSharedWin = ({ way, players }) => way === "together" && players.length > 1;

/** @param {PlayedGame} game */
function gameEntry(game) {
  const [winner, key] = [winnerOf(game), game.game_id];
  const sign =
    winner && !isSharedWin(game) ? token(winner) : h("span.token", picture(winner ? "sign-together" : "clock"));
  const onclick = () => (place.gameId = key);
  return entry(sign, outcomeOf(game), `#/replay/${key}`, { key, detail: factsOf(game), onclick });
}

/** @param {PlayedGame} game */
export function outcomeOf(game) {
  const winner = winnerOf(game);
  if (!winner) return game.outcome === "playing" ? t("outcome-playing") : t("outcome-left");
  return isSharedWin(game) ? t("outcome-all-won") : t("outcome-won", { who: nameOf(winner) });
}

/** Returns a few lines: the board, how it was played, for how long, and when. @param {PlayedGame} game */
export function factsOf({ board, started_at, length_s, turns, way, players, simulated }) {
  const when = started_at && dateText(started_at, { dateStyle: "medium", timeStyle: "short" });
  const length = length_s < 60 ? t("length-short") : t("length-minutes", { minutes: Math.round(length_s / 60) });
  const friend = players.some(({ light }) => light) && t("history-with-friend");
  const how = [simulated && t("history-simulated"), way !== "classic" && t(`way-${way}`), friend].filter(Boolean);
  const name = tIfKnown(`board-${board.toLowerCase().replaceAll(" ", "-")}`) ?? board;
  return [name, how.join(" · "), t("history-length", { count: turns, length }), when].filter(Boolean).join("\n");
}
