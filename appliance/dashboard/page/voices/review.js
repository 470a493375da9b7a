/** Plays a reading's lines beside their text. A line is kept only once it was heard and, if doubtful, approved. */

import { findByKey, h, redraw } from "../core/dom.js";
import { bytesOf, request } from "../core/requests.js";
import { askFirst, openSheet } from "../core/sheets.js";
import { t } from "../core/text.js";
import { button, entries, entry, icon } from "../core/widgets.js";

const LINES_AT_ONCE = 20;
const KEEP_ALIVE_MS = 20_000;
const BETWEEN_LINES_MS = 400;
const SIGNS = /** @type {const} */ ({
  new: "play",
  heard: "check",
  doubtful: "warning",
  missing: "warning",
  again: "redo",
});

/** @typedef {Mqtt.PromptedLine & { first: number, last: number, state: keyof SIGNS }} Line `first` and `last` are pieces. */

/**
 * Returns the function that draws the review.
 * @type {(script: Mqtt.PromptedLine[], reading: Mqtt.CutMemo, onDone: (kept: number) => void) => () => Shape}
 */
export function startReview(script, { file, rate, pieces, lines: found }, onDone) {
  let piece = 0;
  /** @type {Line[]} What comes after the last line that was found has simply not been read yet. */
  const lines = found.slice(0, found.map(Boolean).lastIndexOf(true) + 1).map((cut, index) => {
    piece = cut?.last ?? piece;
    const state = cut ? (cut.doubtful ? "doubtful" : "new") : "missing";
    return { ...script[index], first: cut?.first ?? piece, last: piece, state };
  });
  const context = new AudioContext();
  /** @type {{ line: Line, source: AudioBufferSourceNode } | undefined} */
  let playing;
  let isSaving = false;

  const spanOf = (/** @type {Line} */ { first, last }) => ({ start_s: pieces[first][0], end_s: pieces[last][1] });

  /** Fetches the board's own samples, so that what is heard is what is kept. @param {Line} line */
  async function soundOf(line) {
    const [start, end] = Object.values(spanOf(line)).map((at_s) => 2 * Math.floor(at_s * rate));
    const parts = [];
    for (let offset = start; offset !== null && offset < end;) {
      const { data, next } = await request("download", { file, offset });
      parts.push(bytesOf(data));
      offset = next;
    }
    const samples = new Int16Array(await new Blob(parts).slice(0, end - start).arrayBuffer());
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1);
    const sound = context.createBuffer(1, samples.length, rate);
    sound.getChannelData(0).set(Float32Array.from(samples, (sample) => (0.9 * sample) / peak));
    return sound;
  }

  /** Returns whether the line was played to its end. @param {Line} line */
  async function play(line) {
    stop();
    const { source } = (playing = { line, source: context.createBufferSource() });
    redraw();
    findByKey(line.cue)?.scrollIntoView({ block: "center" });
    [source.buffer] = await Promise.all([soundOf(line), context.resume()]);
    if (playing?.source !== source) return false;
    source.connect(context.destination);
    source.start();
    await new Promise((resolve) => (source.onended = () => setTimeout(resolve, BETWEEN_LINES_MS)));
    return playing?.source === source && Boolean(findByKey(file));
  }

  function stop() {
    playing?.source.disconnect();
    playing = undefined;
  }

  async function playAll() {
    for (const line of lines) {
      if (line.state === "doubtful" && !(await mend(line))) return;
      if (line.state !== "new") continue;
      if (!(await play(line))) return;
      line.state = "heard";
    }
    stop();
  }

  /** Lets the parent move a line's ends, and approve or reject it. Returns whether she did either. @param {Line} line */
  async function mend(line) {
    let isHeard = false;
    const listen = async () => {
      isHeard = false;
      if (await play(line).finally(redraw)) isHeard = true;
      redraw();
    };
    /** @type {(name: string, edge: "first" | "last", by: number) => Shape} */
    const mover = (name, edge, by) =>
      button(t(`reading-mend.${name}`), () => {
        line[edge] = Math.max(0, Math.min(pieces.length - 1, line[edge] + by));
        if (line.first > line.last) line.first = line.last = line[edge];
        line.state = "doubtful";
        return listen();
      });
    listen();
    const verdict = await openSheet(t("cue-words", { words: line.words }), (close) => [
      h("p", t("reading-mend")),
      button([icon("play"), t("cue-listen")], listen),
      h("div.row.halves", mover("start-earlier", "first", -1), mover("start-later", "first", 1)),
      h("div.row.halves", mover("end-earlier", "last", -1), mover("end-later", "last", 1)),
      button([icon("check"), t("reading-mend.right")], () => close("heard"), { class: "primary", disabled: !isHeard }),
      button(t("reading-mend.again"), () => close("again")),
    ]);
    stop();
    line.state = verdict ?? line.state;
    return Boolean(verdict);
  }

  /** @type {(kept: Line[], ...question: Parameters<askFirst>) => Promise<void>} */
  async function finish(kept, ...question) {
    stop();
    if (!(await askFirst(...question))) return;
    isSaving = true;
    const spans = kept.map((line) => ({ cue: line.cue, ...spanOf(line) }));
    try {
      while (spans.length) await request("keep_reading", { file, lines: spans.splice(0, LINES_AT_ONCE) });
    } finally {
      isSaving = false;
    }
    erase().then(() => onDone(kept.length));
  }

  function erase() {
    clearInterval(keepAlive);
    context.close();
    return request("keep_reading", { file }).catch(() => {}); // the board drops it by itself before long
  }

  const remindBoard = () => request("download", { file }).catch(() => {});
  const keepAlive = setInterval(() => (findByKey(file) ? remindBoard() : erase()), KEEP_ALIVE_MS);

  /** @param {Line} line */
  function lineEntry(line) {
    const detail = line.state === "new" ? t("reading-line") : t(`reading-line.${line.state}`);
    const marks = { key: line.cue, detail, "data-state": line.state, "aria-current": line === playing?.line || null };
    return entry(SIGNS[line.state], line.words, () => mend(line), marks);
  }

  redraw();
  return () => {
    if (isSaving) return h("p", { key: file, role: "status" }, t("reading-keep.busy"));
    const heard = lines.filter(({ state }) => state === "heard");
    const [keep, discard] = [t("reading-keep", { count: heard.length }), t("reading-discard")];
    const onKeep = () => finish(heard, keep, t("reading-keep.consequence"), t("reading-keep.yes"), "primary");
    const isOver = !lines.some(({ state }) => state === "new" || state === "doubtful");
    const listen = playing
      ? button(t("reading-play.stop"), stop)
      : button(t("reading-play"), playAll, { class: !isOver && "primary", disabled: isOver });
    const keeping = button(keep, onKeep, { class: isOver && "primary", disabled: !heard.length });
    return h(
      "div.stack",
      { key: file },
      h("p", t("reading-how")),
      h("div.row.halves.reading-controls", listen, keeping),
      h("section.panel", entries(lines.map(lineEntry))),
      button(discard, () => finish([], discard, t("reading-discard.consequence"), t("cue-erase.yes"))),
    );
  };
}
