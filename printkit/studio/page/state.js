// What the whole page knows, and the one way to show that it has changed.

/** @type {State} */
export const state = {
  studio: { language: "en", words: {}, readOnly: true, start: null, folder: "", largestUpload: 0 },
  route: { design: null, place: "home", item: null },
  home: null,
  view: null,
  connection: "open",
  connections: 0,
  saving: 0,
  toast: null,
  dialog: null,
};

let draw = () => {};
let due = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** Several calls in a row draw once. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/** @param {Partial<State>} changes */
export function change(changes) {
  Object.assign(state, changes);
  redraw();
}

/**
 * A text from `words/…/studio.toml`, with its blanks filled in. A table with `one` and `other` goes by `count`.
 * @param {string} key
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(key, values = {}) {
  const entry = key.split(".").reduce((table, step) => table[step], state.studio.words);
  const text = typeof entry === "string" ? entry : entry[values.count === 1 ? "one" : "other"];
  return text.replace(/{(\w+)}/g, (/** @type {string} */ _, /** @type {string} */ name) => values[name]);
}

/** The address of a place, in the open design unless another is named. @param {string} place */
export function link(place, /** @type {string | null} */ item = null, design = state.route.design) {
  return `#/${design}/${place}${item === null ? "" : `/${encodeURIComponent(item)}`}`;
}

/** @returns {Route} */
export function routeOf(/** @type {string} */ hash) {
  const [, shelf, name, place, item] = hash.split("/");
  if (!shelf || !name) return { design: null, place: "home", item: shelf || null };
  const decoded = item === undefined ? null : new URLSearchParams(`item=${item}`).get("item");
  return { design: `${shelf}/${name}`, place: place ?? "cards", item: decoded };
}

/** What this browser has kept under a name, over the defaults. @template T @param {T} defaults @returns {T} */
export function recalled(/** @type {string} */ name, defaults) {
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(name) ?? "{}") };
  } catch {
    return defaults;
  }
}

/** @param {string} name @param {object} value */
export function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // A browser may forbid storage. The page then forgets its answers and drafts when it is closed.
  }
}

/** @param {string} name */
export function forget(name) {
  if (keptNames().includes(name)) localStorage.removeItem(name);
}

export function keptNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
