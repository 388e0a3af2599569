// Four corners to drag on the original, with a magnifier.

import { h } from "../dom.js";
import { redraw, say } from "../state.js";

const MAGNIFIED = 4;
const KEY_PAUSE_MS = 500;
const NAMES = ["top-left", "top-right", "bottom-right", "bottom-left"];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The corner that is held, by the pointer or by an arrow key a moment ago. @type {Moving | null} */
let moving = null;

/**
 * @param {string} original the address of the whole photo
 * @param {number[]} saved eight numbers in percent
 * @param {SaveCorners | null} save null only shows them
 * @param {string} advice
 * @param {(corners: number[]) => Content} [within] draws into them, and keeps them those of an upright rectangle
 */
export function cornerEditor(original, saved, save, advice, within) {
  if (moving?.original !== original) moving = null;
  const corners = moving?.grip.length ? moving.corners : saved;
  const [x1, y1, x2, y2] = corners;
  return h(
    "div.corner-editor",
    {},
    save && h("p", {}, advice),
    h(
      "div.photo",
      {},
      h("img", { src: original, alt: say("pictures.original"), draggable: "false" }),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        h("path.outside", { d: `M0 0H100V100H0ZM${corners.join(" ")}Z` }),
        h("polygon", { points: corners.join(" ") }),
        within?.(corners),
      ),
      !within && h("span.top-edge", { style: at((x1 + x2) / 2, (y1 + y2) / 2) }, say("pictures.top")),
      save && NAMES.map((_, index) => handle(original, corners, index, save, !!within)),
      moving && magnifier(moving),
    ),
  );
}

/** @param {number} x @param {number} y */
function at(x, y) {
  return { left: `${x}%`, top: `${y}%` };
}

/** @param {string} original @param {number[]} corners @param {number} index @param {SaveCorners} save @param {boolean} square */
function handle(original, corners, index, save, square) {
  const [x, y] = corners.slice(2 * index);
  /** @param {HTMLElement} element @param {number[]} grip */
  const hold = (element, grip) => {
    clearTimeout(moving?.timer);
    const photo = /** @type {HTMLElement} */ (element.parentElement).getBoundingClientRect();
    moving = { original, corners: [...corners], index, photo, grip, square };
    redraw();
    return moving;
  };
  const release = () => {
    if (moving?.index !== index) return;
    if (moving.moved && moving.grip.length > 0) save(moving.corners, 0);
    clearTimeout(moving.timer);
    moving = null;
    redraw();
  };
  return h("button.handle", {
    type: "button",
    // Safari gives a clicked button the focus only if it has a tabindex.
    tabindex: 0,
    "aria-label": say(`pictures.corner.${NAMES[index]}`),
    style: at(x, y),
    onpointerdown: (/** @type {PointerEvent & {currentTarget: HTMLElement}} */ event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      hold(event.currentTarget, [event.clientX, event.clientY, x, y]);
    },
    onpointermove: (/** @type {PointerEvent} */ event) => {
      if (moving?.index !== index || moving.grip.length === 0) return;
      const [fromX, fromY, startX, startY] = moving.grip;
      const { width, height } = moving.photo;
      move(moving, startX + (100 * (event.clientX - fromX)) / width, startY + (100 * (event.clientY - fromY)) / height);
    },
    onpointerup: release,
    onpointercancel: release,
    onblur: release,
    onkeydown: (/** @type {KeyboardEvent & {currentTarget: HTMLElement}} */ event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [right, down] = ARROWS[event.key].map((step) => step * (event.shiftKey ? 2 : 0.25));
      const held = hold(event.currentTarget, []);
      move(held, x + right, y + down);
      save(held.corners, KEY_PAUSE_MS);
      held.timer = setTimeout(release, KEY_PAUSE_MS);
    },
  });
}

/** @param {Moving} held @param {number} x @param {number} y */
function move(held, x, y) {
  const within = [x, y].map((value) => Math.round(100 * Math.min(100, Math.max(0, value))) / 100);
  held.corners.splice(2 * held.index, 2, ...within);
  if (held.square) [held.corners[2 * (3 - held.index)], held.corners[2 * (held.index ^ 1) + 1]] = within;
  held.moved = true;
  redraw();
}

/** It keeps to the side of the corner that has room, and out from under the finger. @param {Moving} held */
function magnifier({ original, corners, index, photo }) {
  const [x, y] = corners.slice(2 * index);
  const [width, height] = [photo.width * MAGNIFIED, photo.height * MAGNIFIED];
  const enlarged = { width: `${width}px`, height: `${height}px`, translate: `${-x}% ${-y}%` };
  const outline = h("polygon", { points: corners.join(" ") });
  return h(
    "span.magnifier",
    { style: { ...at(x, y), translate: `${x < 50 ? 20 : -120}% ${y < 50 ? 20 : -120}%` } },
    h("img", { src: original, alt: "", style: enlarged }),
    h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", style: enlarged }, outline),
  );
}
