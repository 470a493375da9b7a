/** All that the dashboard has told the page. */

/** @type {Topics & { lost?: boolean }} */
export let store = {};

/** @param {typeof store} news */
export function update(news) {
  // `access` comes with everything that this phone may see, so names are gone as soon as it is unpaired.
  store = { ...(news.access ? {} : store), ...news };
}

export function shownBoard() {
  const game = store.view?.game ?? store.shelf?.boards.find(({ key }) => key === store.shelf?.chosen)?.game;
  return store.boards?.find(({ layout }) => layout.game === game) ?? store.boards?.[0];
}

/** Only for what is drawn while there is a board. */
export const shownLayout = () => /** @type {Board} */ (shownBoard()).layout;

export const isParent = () => store.access?.role === "parent";

export const isVirtual = () => Boolean(store.access?.virtual_board);

export const isOnline = () => store.status === "online" && !store.lost;

/** Whether simulated children are playing. */
export const isWatching = () => store["sim/base"]?.watching ?? false;

/** @param {number | null} seat */
export const pieceAt = (seat) => store.view?.pieces.find((piece) => piece.seat === seat);
