/** The game as it is now. In `play`, the virtual board takes the place of the picture. */

import { h } from "../core/dom.js";
import { request } from "../core/requests.js";
import { isParent, isVirtual, shownBoard, store } from "../core/store.js";
import { t, tIfKnown } from "../core/text.js";
import { button, icon, note, panel, picture } from "../core/widgets.js";
import { capitalized, cardName, say, seats } from "../core/words.js";
import { soundOffer } from "../sound/speaker.js";
import { ledLayer } from "../table/lights.js";
import { virtualBoard, welcome } from "../table/virtual_board.js";
import { closeUp, confettiLayer, helpLayer, livePieces, sheetView, token } from "./board.js";
import { allowMoreGames, controls, leaveItThere } from "./controls.js";
import { openPlayer } from "./mending.js";
import { cardPicture, gameOnTable, playerRow, waySign, wayWords } from "./players.js";

export function gameScreen() {
  const board = shownBoard();
  if (!board) return h("div.empty", picture("glass-slipper"), h("h1", t("now-silent")), note(t("game-appears")));
  const surface = isVirtual()
    ? virtualBoard(board)
    : !store.health?.slipper_only && sheetView(board, helpLayer(), ledLayer(), livePieces(), confettiLayer());
  const beside = h(
    "div.stack",
    isVirtual() ? welcome() : soundOffer(),
    bedtimeNotice(),
    controls(),
    !isVirtual() && leaveItThere(),
    isParent() && cardChoice(),
    playerList(),
    wayNotice(),
    feedPanel(),
  );
  return h("div.game", nowCard(), h("div.surface", surface), beside);
}

/** The view's headline: the one thing to know at a glance. */
export function nowCard() {
  const { view } = store;
  const seated = seats().find(({ seat }) => seat === view?.picture.seat);
  const figure = seated ? token(seated) : h("span.token", picture(view?.badge ?? "glass-slipper"));
  const [headline, hint] = view ? [say(view.headline), say(view.hint)] : [t("now-silent"), t("now-silent.detail")];
  const mood = view?.asked ? "asking" : view?.picture.figure === "winner" && "won";
  return h(
    "section.now.picture-of-play",
    { class: mood, "data-seat": seated?.seat, "aria-live": "polite", "aria-atomic": true },
    view?.asked ? whatGoesWhere(view.asked, figure) : figure,
    h("div.grow", h("h1", headline), h("p", hint), view?.aside && h("p.aside", say(view.aside))),
    seated && view?.badge && h("span.badge", { key: view.badge }, picture(view.badge)),
  );
}

/** @type {(asked: Mqtt.Guidance, piece: Shape) => Shape} */
function whatGoesWhere({ seat, from_cell, to_cell }, piece) {
  const from = seat === null && from_cell !== null ? closeUp(from_cell) : piece;
  const to = to_cell === null ? h("span.token", icon("leave")) : closeUp(to_cell);
  return h("div.what-goes-where", from, icon("arrow"), to);
}

function bedtimeNotice() {
  const stage = store.state?.bedtime ?? "off";
  const words = h("strong.grow", stage === "over" ? t("bedtime-over") : t("last-game-before-bed"));
  const allow = isParent() && button(t("allow-more-games.short"), allowMoreGames);
  return stage !== "off" && h("div.bedtime.row", icon("moon"), words, allow);
}

function cardChoice() {
  const choice = store.view?.card_choice;
  const cards = choice?.options.map((card) => {
    const attributes = { "aria-pressed": card === choice.card, onclick: () => request("choose_card", { card }) };
    return h("button.card.held", attributes, cardPicture(card, "held", capitalized(cardName(card))));
  });
  return choice && h("section.panel.choice", h("h2", t("choose-card")), h("div.row", cards));
}

function playerList() {
  const rows = store.state?.players.map((player) => {
    const onTap = isParent() && !player.light ? () => openPlayer(player) : undefined;
    return playerRow(gameOnTable(), player, seats()[player.seat], onTap);
  });
  return h("ul.players.picture-of-play", { "aria-label": t("players") }, rows);
}

function wayNotice() {
  if (!store.state || store.state.way === "classic") return null;
  const { title, asks, time } = wayWords();
  const words = h("div.grow", h("strong", title), time && h("p", time), note(asks));
  return h("section.way.row", { "aria-label": t("setting-way") }, waySign(), words);
}

function feedPanel() {
  // A game's catalog need not have a line for each of its special spaces.
  const lines = store.view?.feed.filter(({ text }) => tIfKnown(text.id) !== undefined) ?? [];
  const rows = lines.map((line) => h("li", picture(line.picture), say(line.text)));
  return panel(
    t("feed"),
    h("ol.feed", rows.length ? rows : h("li", note(t("feed.empty")))),
    h("p.unseen", { "aria-live": "polite" }, lines[0] && say(lines[0].text)),
  );
}
