/** A finished game as a picture book. The phone lays out the booklet, so every alphabet that it has will print. */

import { h } from "../core/dom.js";
import { loaded, request } from "../core/requests.js";
import { t } from "../core/text.js";
import { button, note, picture, screen } from "../core/widgets.js";
import { nameOf } from "../core/words.js";

/** @type {Mqtt.BookPage} */
const SPARE_PAGE = { sentences: [{ message: "book-draw-here", who: [], times: 1 }], figures: [] };

/** @param {string} game_id */
export function bookScreen(game_id) {
  const load = () => request("book", { game_id });
  return screen(t("screen-book"), `#/replay/${game_id}`, loaded("book", load, book));
}

/** @param {Mqtt.Book} book */
function book({ game, pages }) {
  // The isolates keep a name that runs from right to left from reordering its neighbors.
  const names = new Map(game.players.map((seated) => [seated.seat, `\u2068${nameOf(seated)}\u2069`]));
  const draw = (/** @type {Mqtt.BookPage} */ page) => bookPage(page, names, page === pages[0]);
  const sides = folded(pages).map((side) => h("div.booklet-side", side.map(draw)));
  const printing = [button(t("book-print"), print, { class: "primary" }), note(t("book-print.how"))];
  return [pages.map(draw), printing, h("div.booklet", sides)];
}

/** Returns the left and the right page of each side of paper, from the outside in. @param {Mqtt.BookPage[]} pages */
function folded(pages) {
  const all = [...pages.slice(0, -1), ...Array((4 - (pages.length % 4)) % 4).fill(SPARE_PAGE), ...pages.slice(-1)];
  const firstHalf = all.slice(0, all.length / 2);
  return firstHalf.map((page, side) => (side % 2 ? [page, all.at(-1 - side)] : [all.at(-1 - side), page]));
}

/** @type {(page: Mqtt.BookPage, names: Map<number, string>, isCover: boolean) => Shape} */
function bookPage({ sentences, figures }, names, isCover) {
  const texts = sentences.map(({ message, who, times }) => {
    const [a = "", b = "", c = "", d = ""] = who.map((seat) => names.get(seat));
    return t(message, { who: t("book-names", { people: who.length, a, b, c, d }), people: who.length, times });
  });
  const words = texts.map((text) => h(isCover ? "h2" : "p", text));
  const letters = texts.join("").length * (isCover ? 2.5 : 1);
  return h("article.book-page", { "--letters": letters }, bookPicture(figures), words);
}

/** @param {Mqtt.Figure[]} figures */
export function bookPicture(figures) {
  const drawn = figures.map((each) =>
    h("span", { "--x": each.x, "--y": each.y, "--width": each.width }, picture(each.picture)),
  );
  return h("div.book-picture", drawn);
}
