/** The children, their birthdays and recorded names, and who has which piece. */

import { language } from "./core/catalog.js";
import { h } from "./core/dom.js";
import { LONGEST_NAME_S } from "./core/facts.js";
import { request } from "./core/requests.js";
import { askFirst, openSheet } from "./core/sheets.js";
import { store } from "./core/store.js";
import { t } from "./core/text.js";
import { button, entries, entry, field, form, icon, note, opens, panel, screen, segments } from "./core/widgets.js";
import { nameOf, seats } from "./core/words.js";
import { seatRow } from "./game/players.js";
import { openRecording } from "./voices/recording.js";

const HELP = ["auto", "lights", "short_wait", "long_wait"];

/** @param {string | undefined} id */
const childWith = (id) => store.family?.children.find((child) => child.id === id);

export function familyScreen() {
  const { children = [], seats: chosen = [], first_seat } = store.family ?? {};
  const first = store.state?.phase !== "playing" && seats(chosen).find(({ seat }) => seat === first_seat);
  const begins = first && h("p.row", icon("cake"), t("birthday-begins", { who: nameOf(first) }));
  const rows = seats(chosen).map((each) => seatRow(each, (child) => request("seat_child", { seat: each.seat, child })));
  const add = button([icon("plus"), t("children.add")], openChild, { class: "primary", ...opens("add") });
  return screen(
    t("screen-family"),
    "",
    children.length > 0 && panel(t("who-has-which"), entries(rows), begins),
    panel(t("children"), children.length ? entries(children.map(childEntry)) : note(t("children.empty")), add),
    children.length > 0 && panel(t("spoken-names"), entries(children.map(spokenNameEntry))),
    note(t("children.privacy")),
  );
}

/** @param {Child} child */
function childEntry(child) {
  const detail = child.birthday ? birthdayText(child.birthday) : t("child-birthday.none");
  return entry("cake", child.name, () => openChild(child), { detail, ...opens(child.id) });
}

/** @param {Child} child */
function spokenNameEntry({ id, name: who, name_recorded }) {
  const words = {
    title: t("spoken-name", { who }),
    recorded: t("spoken-name.recorded", { who }),
    unrecorded: t("spoken-name.how", { who }),
    hint: t("spoken-name.hint", { seconds: LONGEST_NAME_S }),
    remove: t("spoken-name.remove"),
  };
  const open = () => openRecording({ cue: `child-${id}`, recorded: name_recorded, hasBuiltIn: false }, words);
  const detail = name_recorded ? t("cues-recorded") : t("spoken-names.none");
  return entry(name_recorded ? "heart" : "voice", who, open, { detail, ...opens(`name-${id}`) });
}

/** @param {Child} [child] With none, a new one. */
function openChild(child) {
  const name = { name: "name", value: child?.name, maxlength: 40, autofocus: !child };
  const birthday = { name: "birthday", value: birthdayText(child?.birthday ?? ""), maxlength: 60, required: false };
  const fields = [field(t("child-name"), name), field(t("child-birthday"), birthday, t("child-birthday.hint"))];
  const save = (/** @type {Record<string, string>} */ typed) =>
    request("save_child", { child: child?.id, name: typed.name, birthday: withEnglishMonth(typed.birthday) });
  openSheet(child?.name ?? t("children.add"), (close) => {
    const saved = childWith(child?.id);
    return [
      form(t("save"), (typed) => save(typed).then(close), fields),
      saved && helpChoice(saved),
      saved && button(t("delete-child"), () => forget(saved, close), { class: "danger" }),
    ];
  });
}

/** @param {Child} child */
function helpChoice({ id, name, help, help_level }) {
  /** @type {[string, string][]} */
  const levels = HELP.map((level) => [level, t(`child-help.${level}`)]);
  const choice = segments(t("child-help"), levels, help, (level) => request("save_child", { child: id, help: level }));
  return [choice, note(t(`child-practices.${help_level}`, { who: name }))];
}

/** @type {(child: Child, closeHerSheet: () => void) => Promise<void>} */
async function forget({ id, name }, closeHerSheet) {
  closeHerSheet();
  if (await askFirst(t("delete-child.question", { who: name }), t("delete-child.consequence"), t("delete-child.yes")))
    await request("delete_child", { child: id });
}

/** @param {string} locale */
const months = (locale) =>
  Array.from({ length: 12 }, (_, month) => new Date(2000, month).toLocaleDateString(locale, { month: "long" }));

/** @param {string} birthday As the board has it, such as "29 February". */
function birthdayText(birthday) {
  if (language === "en" || !birthday) return birthday;
  const [day, month] = birthday.split(" ");
  const date = new Date(2000, months("en").indexOf(month), Number(day));
  return date.toLocaleDateString(language, { day: "numeric", month: "long" });
}

/** @param {string} typed A birthday. The board knows the months only in English. */
const withEnglishMonth = (typed) =>
  typed.normalize().replace(/\p{L}{3,}/gu, (word) => {
    const month = months(language).findIndex((name) => name.toLowerCase().startsWith(word.toLowerCase()));
    return months("en")[month] ?? word;
  });
