// A grid of cards to draw on a page: by its outer corners, or in millimetres.

import { h } from "../dom.js";
import { refusal } from "../server.js";
import { redraw, say } from "../state.js";
import { button, counter, fieldGroup } from "./controls.js";
import { cornerEditor } from "./corners.js";
import { icon } from "./icons.js";
import { notes } from "./notes.js";

const LENGTHS = ["width", "height", "left", "top", "across", "down"];
const USUAL_CARD = [63, 88];
const SMALLEST = 10;
let shown = 0;

/** The one that these cuts make on the page at `index`, or usual cards in its middle. @param {FoundPage} page @param {number[][]} cuts @param {number} index */
export function firstGrid(page, cuts, index) {
  shown = index;
  const axes = [page.width, page.height].map((whole, axis) => {
    const size = cuts[0]?.[2 + axis] ?? Math.min(whole, USUAL_CARD[axis]);
    const starts = cuts.map((cut) => cut[axis]).sort((one, other) => one - other);
    const count = cuts.length
      ? starts.filter((at, i) => !i || at - starts[i - 1] > 5).length
      : Math.floor(whole / size);
    const gap = cuts.length && count > 1 ? (Math.max(...starts) - starts[0]) / (count - 1) - size : 0;
    return [count, size, starts[0] ?? (whole - count * size) / 2, Math.max(0, gap)];
  });
  return gridOf(axes);
}

/** Across and down, each as count, size, start and gap. @param {Grid} grid */
function axesOf(grid) {
  return [0, 1].map((axis) => grid.filter((_, index) => index % 2 === axis));
}

/** @param {number[][]} axes */
function gridOf([across, down]) {
  return across.flatMap((value, index) => [value, down[index]]).map((value) => Math.round(100 * value) / 100);
}

/** @param {number[]} axis */
function endOf([count, size, start, gap]) {
  return start + count * size + (count - 1) * gap;
}

/** The axis that fills the way between two edges. @param {number} count @param {number} gap @param {number[]} edges */
function between(count, gap, edges) {
  const [start, end] = [Math.min(...edges), Math.max(...edges)];
  return [count, (end - start - (count - 1) * gap) / count, start, gap];
}

/** @param {number[][]} rects @param {FoundPage} page */
export function outlines(rects, page) {
  const d = rects.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
  return h("path.cuts", { d, transform: `scale(${100 / page.width} ${100 / page.height})` });
}

/** @param {Grid} grid @param {Dropped} found @param {(changes: Corrections) => unknown} choose */
export function gridEditor(grid, { pages, limits, keptWithGrid }, choose) {
  const [page, axes] = [pages[shown] ?? pages[0], axesOf(grid)];
  const whole = [page.width, page.height];
  const [[left, right], [top, bottom]] = axes.map((axis, at) =>
    [axis[2], endOf(axis)].map((mm) => (100 * mm) / whole[at]),
  );
  /** @param {number[]} corners */
  const within = (corners) =>
    axes.map(([count, , , gap], at) =>
      between(
        count,
        gap,
        [corners[at], corners[4 + at]].map((share) => (share * whole[at]) / 100),
      ),
    );
  /** @param {number[]} corners */
  const cells = (corners) => {
    const [columns, rows] = within(corners).map(([count, size, start, gap]) =>
      Array.from({ length: count }, (_, at) => [start + at * (size + gap), size]),
    );
    return outlines(
      rows.flatMap(([y, height]) => columns.map(([x, width]) => [x, y, width, height])),
      page,
    );
  };
  const counters = ["columns", "rows"].map((name, at) => {
    const [value, , start, gap] = axes[at];
    /** @param {number} count */
    const set = (count) =>
      choose({ draft: gridOf(axes.map((axis, i) => (i === at ? between(count, gap, [start, endOf(axis)]) : axis))) });
    return counter({ label: say(`grid.${name}`), value, least: 1, most: limits.inARow, set });
  });
  const lengths = LENGTHS.map((name, at) => {
    const value = grid[2 + at];
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => {
      const mm = Number(target.value.replace(",", ".").replace("mm", ""));
      if (!(target.value.trim() && mm >= 0 && mm < 2000)) return;
      // A gap is taken from the cards, since the outer corners have been set.
      const changed = axesOf(grid.map((each, index) => (index === 2 + at ? mm : each)));
      const kept = changed.map(([count, , start, gap], i) => between(count, gap, [start, endOf(axes[i])]));
      choose({ draft: gridOf(at < 4 ? changed : kept) });
    };
    const after = (/** @type {HTMLInputElement} */ input) => {
      if (input !== document.activeElement) input.value = written(value);
    };
    const input = h("input", { type: "text", inputmode: "decimal", oninput, onblur: redraw, after });
    return h("label", {}, say(`grid.${name}`), input);
  });
  const fits = axes.every((axis, at) => axis[1] >= SMALLEST && endOf(axis) < whole[at] + 0.2);
  /** @param {number} by @param {string} sign @param {string} label */
  const turn = (by, sign, label) => {
    const onclick = () => {
      shown = (pages.indexOf(page) + by + pages.length) % pages.length;
      redraw();
    };
    return h("button.round", { type: "button", "aria-label": label, onclick }, icon(sign));
  };
  /** @param {Corrections} changes */
  const leave = (changes) => {
    choose({ ...changes, draft: null });
    toTop();
  };
  const corners = [left, top, right, top, right, bottom, left, bottom];
  return h(
    "div.grid-editor",
    {},
    cornerEditor(page.large, corners, (moved) => choose({ draft: gridOf(within(moved)) }), say("grid.advice"), cells),
    h(
      "div.panel",
      {},
      pages.length > 1 &&
        h(
          "p.actions",
          {},
          turn(-1, "left", say("grid.previous")),
          say("finished.page", { number: pages.indexOf(page) + 1 }),
          turn(1, "right", say("grid.next")),
        ),
      counters,
      fieldGroup(say("grid.lengths"), h("div.lengths", {}, lengths)),
      !fits && notes(refusal("unfit", say("grid.unfit"), "").refused),
      h(
        "p.actions",
        {},
        button(say("grid.take"), () => leave({ ...keptWithGrid, grid }), { primary: true, disabled: !fits }),
        button(say("shell.cancel"), () => leave({})),
      ),
    ),
  );
}

/** The button that was pressed is about to go, and the keyboard must not be left nowhere. */
export function toTop() {
  document.querySelector("main")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {number} mm */
function written(mm) {
  return mm.toLocaleString(document.documentElement.lang, { useGrouping: false });
}
