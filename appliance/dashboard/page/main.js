/** Chooses the screen by the address's fragment, and draws the tabs and notices around it. */

import { stayConnected } from "./core/connection.js";
import { about, find, h, hasLasted, once, redraw, showPage } from "./core/dom.js";
import { call, filePicker } from "./core/requests.js";
import { closeSheets, overlays } from "./core/sheets.js";
import { isParent, isVirtual, shownBoard, store } from "./core/store.js";
import { followLanguage, t } from "./core/text.js";
import { icon, note, picture } from "./core/widgets.js";
import { editorScreen } from "./editor/screen.js";
import { shelfScreen } from "./editor/shelf.js";
import { familyScreen } from "./family.js";
import { gameScreen } from "./game/screen.js";
import { bookScreen } from "./history/book.js";
import { replayScreen } from "./history/replay.js";
import { historyScreen } from "./history/screen.js";
import { joinScreen, pairingScreen, phonesScreen } from "./pairing.js";
import { healthScreen, needsALook } from "./settings/health.js";
import { settingsScreen } from "./settings/screen.js";
import { childScreen } from "./table/child.js";
import { voicesScreen } from "./voices/screen.js";

const TABS = /** @type {const} */ (["game", "family", "history", "settings"]);
/** A connection that is back within this time is not worth a notice. */
const GRACE_MS = 1500;

/** @type {Record<string, { tab: string, isPublic?: boolean, draw: (id: string) => Content }>} */
const SCREENS = {
  game: { tab: "game", isPublic: true, draw: gameScreen },
  play: { tab: "game", draw: childScreen },
  join: { tab: "game", isPublic: true, draw: joinScreen },
  shelf: { tab: "game", draw: shelfScreen },
  make: { tab: "game", draw: editorScreen },
  family: { tab: "family", draw: familyScreen },
  history: { tab: "history", draw: historyScreen },
  replay: { tab: "history", draw: replayScreen },
  book: { tab: "history", draw: bookScreen },
  settings: { tab: "settings", draw: settingsScreen },
  voices: { tab: "settings", draw: voicesScreen },
  health: { tab: "settings", isPublic: true, draw: healthScreen },
  phones: { tab: "settings", draw: phonesScreen },
};

/** The screen to show, and whether this device may use it. A locked tablet has only the child's view. */
function route() {
  const [, asked, id = ""] = location.hash.split("/");
  if (isVirtual() && (!isParent() || asked === "play")) return { name: "play", id: "", isPaired: true };
  const exists = Object.hasOwn(SCREENS, asked) && !(asked === "play" && isParent());
  return { name: exists ? asked : "game", id, isPaired: isParent() };
}

function page() {
  const { name, id, isPaired } = route();
  const [screen, visit] = [SCREENS[name], [name, id, isPaired].join()];
  const looks = shownBoard()?.layout.looks;
  document.title = t(`screen-${name}`) + " · Slipperboard";
  once(["visit", visit], closeSheets);
  once(["colors", looks], () => setAccents(looks));
  // Once the child's view is shown, the server takes a parent's rights away, so Back or another address leads nowhere.
  if (name === "play" && isParent()) once(["lock", store.page], () => call("/api/padlock/lock"));
  // A pairing link is good only once, so it must not be loaded again.
  if (name !== "join") followLanguage(store.language, name === "play");

  const content = () => (isPaired || screen.isPublic ? about(id, () => screen.draw(id)) : pairingScreen());
  return [
    !(name === "play" && isPaired) && masthead(screen.tab),
    h("div", { id: "notices", role: "status" }, staleNotice()),
    h(
      "main",
      { key: visit, tabindex: -1, "data-screen": name },
      store.access ? content() : h("div.empty", picture("glass-slipper"), note(t("looking-for-board"))),
    ),
    filePicker(),
    overlays(),
  ];
}

/** @param {string} currentTab */
function masthead(currentTab) {
  const tabs = TABS.map((tab) =>
    h("a", { href: `#/${tab}`, "aria-current": tab === currentTab ? "page" : null }, icon(tab), t(`screen-${tab}`)),
  );
  return h(
    "header.masthead",
    h("a.brand", { href: "#/" }, picture("glass-slipper"), "Slipperboard"),
    needsALook() && h("a.health-chip", { href: "#/health" }, icon("warning"), t("screen-health")),
    h("nav.tabs", { "aria-label": t("screens") }, tabs),
  );
}

function staleNotice() {
  const reasons = { online: "", offline: t("stale.offline"), no_broker: t("stale.no-broker") };
  const reason = store.lost && hasLasted("lost", GRACE_MS) ? t("stale.lost") : reasons[store.status ?? "online"];
  return reason && h("div.notice", icon("warning"), h("p", h("strong", t("stale")), reason));
}

/** @param {Mqtt.Looks | undefined} looks */
function setAccents(looks) {
  for (const scheme of /** @type {const} */ (["light", "dark"])) {
    const [accent = "", wash = ""] = looks?.[`${scheme}_accent`] ?? [];
    document.documentElement.style.setProperty(`--${scheme}-accent`, accent);
    document.documentElement.style.setProperty(`--${scheme}-wash`, wash);
  }
}

addEventListener("hashchange", () => {
  redraw();
  scrollTo(0, 0);
  queueMicrotask(() => find("main")?.focus({ preventScroll: true }));
});
showPage(page);
stayConnected();
