/** Each player with her cards or how far she has come, whose piece is whose, and the way that the game is played. */

import { h } from "../core/dom.js";
import { shownLayout, store } from "../core/store.js";
import { t } from "../core/text.js";
import { button, opens, picture } from "../core/widgets.js";
import { capitalized, cardName, nameOf, pieceName, placeName } from "../core/words.js";
import { token } from "./board.js";

/** @typedef {{ layout: Layout, pieces?: Mqtt.Piece[], finish_at?: number | null, cards_to_win?: number | null }} Game */

/** @returns {Game} */
export const gameOnTable = () => ({ ...store.state, layout: shownLayout(), pieces: store.view?.pieces });

/** @type {(game: Game, player: Player, seated: Seat, onTap?: () => unknown) => Shape} */
export function playerRow(game, player, seated, onTap) {
  const { seat, arrived, out, away } = player;
  const piece = game.pieces?.find((piece) => piece.seat === seat);
  // One who has arrived is `out` too, once her piece has made room for another.
  const remark = piece?.has_won ? "won" : arrived ? "arrived" : out ? "out" : away && "away";
  const where = capitalized(placeName(game.layout, player.at));
  const who = h(
    "span.grow",
    h("strong", nameOf(seated)),
    remark && h("span.note", t(`player-${remark}`)),
    h(game.layout.cards.length || remark ? "span.unseen" : "span.note", where),
  );
  return h(
    "li.player",
    { key: `player-${seat}`, "data-seat": seat, "aria-current": piece?.awaited || null },
    h(onTap ? "button.who" : "span.who", onTap && { onclick: onTap, ...opens(`seat-${seat}`) }, token(seated), who),
    progress(game, player),
  );
}

/** @type {(card: string, side: string, label?: string) => Shape} */
export const cardPicture = (card, side, label = cardName(card, side === "transformed")) =>
  picture(side === "transformed" ? `card-${card}-transformed` : `card-${card}`, label);

/** @type {(player: Player, card: string) => string} */
export const sideOf = ({ cards, transformed }, card) =>
  transformed?.includes(card) ? "transformed" : cards?.includes(card) ? "held" : "wanted";

/** @type {(game: Game, player: Player) => Shape} */
export function progress({ layout, pieces, finish_at, cards_to_win }, player) {
  if (!layout.cards.length) {
    const done = pieces?.find(({ seat }) => seat === player.seat)?.progress;
    const goal = finish_at ? "golden-light" : layout.track.at(-1)?.special;
    return h("span.trail", h("span", { "--done": done }), goal && picture(goal));
  }
  // Where any few cards win, the empty slots are blank, and there are only as many as she still needs.
  const needed = cards_to_win ?? layout.cards.length;
  const shown = needed < layout.cards.length ? (player.cards ?? []) : layout.cards;
  const blanks = Array.from({ length: needed - shown.length }, () => h("span.card.wanted"));
  const cards = shown.map((card) => {
    const side = sideOf(player, card);
    const face = cardPicture(card, side, side === "wanted" ? "" : undefined);
    return h(`span.card.${side}`, { key: `card-${player.seat}-${card}` }, face);
  });
  return h("span.hand", { "--most": layout.cards.length }, cards, blanks);
}

/**
 * One tap gives a child a piece, and another takes it back.
 * @param {Seat} seated
 * @param {(child: string | null) => unknown} give
 */
export function childChips({ seat, piece, child }, give) {
  const children = store.family?.children ?? [];
  if (!children.length) return h("a", { href: "#/family" }, t("add-names"));
  const chips = children.map(({ id, name }) => {
    const attributes = { key: `${seat}-${id}`, class: "chip", "aria-pressed": id === child };
    return button(name, () => give(id === child ? null : id), attributes);
  });
  return h("div.row.wrap", { role: "group", "aria-label": t("who-has-label", { piece: pieceName(piece) }) }, chips);
}

/** @type {(seated: Seat, give: (child: string | null) => unknown) => Shape} */
export const seatRow = (seated, give) => h("div.entry", token(seated), childChips(seated, give));

/** The way's name, what it asks of the children, and how much of their time is left. */
export function wayWords() {
  const { way = "classic", cards_to_win, finish_at, time_left, phase } = store.state ?? {};
  const kind = shownLayout().cards.length ? "cards" : "race";
  const goal = cards_to_win
    ? t("way-short.cards", { count: cards_to_win })
    : finish_at && t("way-short.race", { place: placeName(shownLayout(), finish_at) });
  return {
    title: t(`way-${way}`),
    asks: way === "together" ? t(`way-together.${kind}`) : goal || t(`way-${way}.detail`),
    time: time_left != null && phase !== "won" ? t(`time-left.${kind}`, { count: time_left }) : "",
  };
}

/** In `together`, the ring around it runs out with the time. */
export function waySign(label = "") {
  const way = store.state?.way ?? "classic";
  const sign = picture(way === "classic" ? "crown" : `sign-${way}`, label);
  return h("span.way-sign", { "--left": 1 - (store.view?.dusk?.share_gone ?? 0) }, sign);
}
