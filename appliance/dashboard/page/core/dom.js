/**
 * The whole page is one function of what is known. After each message and each event it is described afresh with `h`,
 * and the document is patched to match. Text only ever becomes text nodes, so a name cannot be markup.
 */

const SVG_TAGS = ["svg", "path"];

/** What an element should look like. It keeps its element for as long as its selector and `key` stay the same. */
export class Shape {
  /**
   * @param {string} selector
   * @param {Part[]} parts
   */
  constructor(selector, parts) {
    const [tag, ...classes] = selector.split(".");
    const { key, class: extra, ...attributes } = Object.assign({}, ...parts.filter(isAttributes));
    this.tag = tag;
    this.identity = `${selector} ${key}`;
    /** @type {Attributes} */
    this.attributes = { ...attributes, class: [...classes, extra].filter(Boolean).join(" ") || null, "data-key": key };
    this.children = parts.flatMap(leaves);
  }
}

/**
 * Describes an element, as in `h("a.button", { href }, "Back")`. Plain objects are attributes, and the rest is content.
 * An `on…` attribute is a listener, and `--…` a style variable.
 * @param {string} selector A tag and any classes.
 * @param {Part[]} parts
 */
export const h = (selector, ...parts) => new Shape(selector, parts);

/** @param {Part} part */
const isAttributes = (part) => part?.constructor === Object;

/** @type {(part: Part) => (Shape | string)[]} */
function leaves(part) {
  if (Array.isArray(part)) return part.flatMap(leaves);
  return part && (part instanceof Shape || typeof part === "string") ? [part] : [];
}

/** @type {WeakMap<Node, Shape>} */
const drawnFrom = new WeakMap();

/**
 * Moves as few nodes as it can, since one that is moved loses the focus and restarts its animations.
 * @param {Element} parent
 * @param {(Shape | string)[]} children
 */
function patchChildren(parent, children) {
  const unused = [...parent.childNodes];
  const nodes = children.map((child) => {
    const index = unused.findIndex((node) =>
      child instanceof Shape ? drawnFrom.get(node)?.identity === child.identity : node.nodeValue === child,
    );
    return index < 0 ? createNode(child) : unused.splice(index, 1)[0];
  });
  unused.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    const child = children[index];
    if (child instanceof Shape) patchElement(/** @type {HTMLElement} */ (node), child);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Shape | string} child */
function createNode(child) {
  if (typeof child === "string") return new Text(child);
  const isSvg = SVG_TAGS.includes(child.tag);
  return isSvg ? document.createElementNS("http://www.w3.org/2000/svg", child.tag) : document.createElement(child.tag);
}

/**
 * Touches only what differs from the last description, so what a hand is typing stays.
 * @param {HTMLElement & Record<string, any>} element
 * @param {Shape} shape
 */
function patchElement(element, shape) {
  const before = drawnFrom.get(element)?.attributes ?? {};
  drawnFrom.set(element, shape);
  patchChildren(element, shape.children);
  for (const name in { ...before, ...shape.attributes }) {
    const value = shape.attributes[name];
    if (value === before[name]) continue;
    if (name.startsWith("on")) element[name] = value instanceof Function ? thenRedraw(value) : null;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (name === "value" || name === "checked") element[name] = value ?? "";
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** @param {(event?: any) => unknown} act */
const thenRedraw = (act) => (/** @type {Event | void} */ event) => {
  redraw();
  const work = act(event);
  if (work instanceof Promise) work.finally(redraw);
};

/** @type {() => Content} */
let page;
let isRedrawDue = false;
/** What `remember` has given in this drawing of the page, and in the one before. */
let [memory, oldMemory] = [new Map(), new Map()];
let subject = "";

/** @param {() => Content} describe */
export function showPage(describe) {
  page = describe;
  redraw();
}

/** Draws the page as soon as the running code has ended. Only timers and streams need call it. */
export function redraw() {
  if (isRedrawDue) return;
  isRedrawDue = true;
  queueMicrotask(() => {
    [isRedrawDue, oldMemory, memory] = [false, memory, new Map()];
    patchChildren(document.body, leaves(page()));
  });
}

/**
 * Returns what `make` gave when this key first appeared. A key is forgotten once a drawing of the page leaves it out.
 * @template T
 * @param {unknown} key Compared as JSON.
 * @param {() => T} make
 * @returns {T}
 */
export function remember(key, make) {
  const name = JSON.stringify([subject, key]);
  if (!memory.has(name)) memory.set(name, oldMemory.has(name) ? oldMemory.get(name) : make());
  return memory.get(name);
}

/** Remembers apart for each `id`, such as a game's. @type {(id: string, draw: () => Content) => Content} */
export function about(id, draw) {
  subject = id;
  try {
    return draw();
  } finally {
    subject = "";
  }
}

/**
 * Acts when this key appears, once the document has been patched.
 * @param {unknown} key
 * @param {() => unknown} act
 */
export function once(key, act) {
  remember(key, () => queueMicrotask(thenRedraw(act)));
}

/**
 * Whether this key appeared at least so long ago. The page is drawn again when that becomes true.
 * @param {unknown} key
 * @param {number} ms
 */
export function hasLasted(key, ms) {
  const timer = remember(key, () => {
    setTimeout(() => {
      timer.isOver = true;
      redraw();
    }, ms);
    return { isOver: false };
  });
  return timer.isOver;
}

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {string} key */
export const findByKey = (key) => find(`[data-key="${CSS.escape(key)}"]`);
