// Pictures that the server has drawn: cards, sheets, signs and plots.

import { h } from "../dom.js";
import { change, redraw, say } from "../state.js";
import { checkbox } from "./controls.js";

const guides = { shown: false };

// The browser's own lazy loading looks thousands of pixels ahead, and would have a whole series drawn at once.
/** @type {WeakSet<Element>} */
const seen = new WeakSet();
const inSight = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      seen.add(target);
      inSight.unobserve(target);
      load(/** @type {HTMLImageElement} */ (target));
    }
  },
  { rootMargin: "150px" },
);

/** @param {HTMLImageElement} image */
function load(image) {
  const { source = "" } = image.dataset;
  const failed = image.complete && !image.naturalWidth;
  if (!seen.has(image)) inSight.observe(image);
  else if (failed || image.getAttribute("src") !== source) image.src = source;
}

/** Fetched when it comes into sight. When it changes, the old picture stays until the new one has come. */
export function lazyImage(
  /** @type {string} */ source,
  /** @type {string} */ alt,
  /** @type {Properties} */ more = {},
) {
  return h("img", { "data-source": source, alt, after: load, ...more });
}

/** A piece or a sheet in its true shape. @param {Drawing} drawing @param {string} alt @param {boolean} withGuides */
export function face({ src, width, height, radius, lines, cutOut }, alt, withGuides = false) {
  const corners = `${(100 * radius) / width}% / ${(100 * radius) / height}%`;
  const rects = lines.map(([kind, x, y, across, down, rx]) =>
    h("rect", { class: kind, x, y, width: across, height: down, rx }),
  );
  return h(
    "span.face",
    { class: cutOut && "cut-out", style: { "--shape": `${width / height}`, "border-radius": corners } },
    src && lazyImage(src, alt),
    withGuides && guides.shown && h("svg.guides", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, rects),
  );
}

export function guidesSwitch() {
  return checkbox(say("cards.guides"), guides.shown, (shown) => {
    guides.shown = shown;
    redraw();
  });
}

/** @param {Drawing} drawing @param {string} alt */
export function sign({ src, width, height }, alt = "") {
  return h("img.sign", { src, alt, style: { "aspect-ratio": `${width} / ${height}` } });
}

/** @param {string} title @param {Drawing} front @param {Drawing | null} [back] */
export function showLarge(title, front, back) {
  const content = () => [
    h(
      "div.sides",
      {},
      face(front, say("cards.front", { title }), true),
      back && face(back, say("cards.back", { title }), true),
    ),
    guidesSwitch(),
  ];
  change({ dialog: { title, content, wide: true } });
}
