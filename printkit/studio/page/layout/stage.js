// The large card, with a frame over each of its boxes to take hold of.

import { h } from "../dom.js";
import { drafts, propose, TYPING_PAUSE_MS } from "../drafts.js";
import { face } from "../parts/drawings.js";
import { dropTarget } from "../parts/dropping.js";
import { icon } from "../parts/icons.js";
import { nameOf } from "../parts/tiles.js";
import { holdNews } from "../server.js";
import { redraw, say } from "../state.js";
import { drawingAhead } from "./ahead.js";
import { bringFiles, choose, givePicture, pointOn, poseOf, removeBox, slotFor } from "./bench.js";
import { drag } from "./dragging.js";
import { facing, marks, moved, overlap, resized } from "./geometry.js";

const SNAP_PIXELS = 7;
/** Saving has the whole design read again, so the one card is drawn first. */
const HEAD_START_MS = 150;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number[]>} */
const GRIPS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0], nw: [-1, -1], ne: [1, -1], se: [1, 1], sw: [-1, 1] };

/** The box that the pointer is dragging. @type {{id: string, pose: Pose} | null} */
let held = null;

/** @param {Bench} bench */
export function stage(bench) {
  const { view, card, drawing, boxes } = bench;
  /** @type {Placed[]} */
  const placed = boxes.flatMap((box) => {
    const pose = held?.id === box.id ? held.pose : poseOf(bench, box);
    return pose && (card.numbers.includes(box.number) || box === bench.box) ? { box, pose } : [];
  });
  const moves = placed
    .filter(
      ({ box }) =>
        held?.id === box.id || drafts.has(slotFor(bench, box, "rect").id) || drafts.has(slotFor(bench, box, "turn").id),
    )
    .map(({ box, pose }) => ({ box: box.id, at: pose.rect, turn: pose.turn }));
  // A small box can be reached wherever it lies. Of two equal ones, the chosen one can.
  const area = (/** @type {Placed} */ { box, pose }) => pose.rect[2] * pose.rect[3] * (box === bench.box ? 0.7 : 1);
  // But not a line or a panel through the words or the picture in front of it.
  const isBehind = (/** @type {Placed} */ { box, pose }, /** @type {number} */ at) =>
    box.kind === "paint" &&
    box !== bench.box &&
    placed.slice(at).some((other) => other.box.kind !== "paint" && overlap(pose, other.pose));
  const behind = placed.filter(isBehind);
  const bySize = [...placed].sort((a, b) => +behind.includes(b) - +behind.includes(a) || area(b) - area(a));
  const chosen = placed.find(({ box }) => box === bench.box);
  /** @param {File[]} files @param {DragEvent} event */
  const take = (files, event) => {
    const under = document
      .elementsFromPoint(event.clientX, event.clientY)
      .map((each) => each.getAttribute("aria-label"));
    const own = placed.find(({ box }) => box.cell && under.includes(box.label));
    if (own && files.length === 1 && !/\.[ot]tf$/i.test(files[0].name)) givePicture(bench, own.box, files[0]);
    else bringFiles(bench, files, { onCard: true, centre: pointOn(bench, event) });
  };
  return h(
    "div.stage",
    {
      style: { "--shape": `${drawing.width / drawing.height}` },
      class: held && "dragging",
      onpointerdown: (/** @type {{target: Element}} */ { target }) =>
        target.closest("button") || choose({ box: undefined }),
      ...(view.editable && bench.side.boxes && dropTarget("stage", take)),
    },
    face(drawingAhead(bench, moves, held !== null), nameOf(card)),
    held && guides(bench, held.pose),
    placed.map((each) => frame(bench, each, placed, bySize.indexOf(each))),
    chosen && grips(bench, chosen, placed),
  );
}

/** @param {Bench} bench */
function linesOf({ side, turned }) {
  return turned ? [...side.lines].reverse() : side.lines;
}

/** @param {Bench} bench @param {Pose} pose */
function guides(bench, { snapped = [] }) {
  const { width, height } = bench.drawing;
  /** @param {number} axis @param {string} kind @param {number} at */
  const line = (axis, kind, at) => h("path", { class: kind, d: axis ? `M0 ${at}H${width}` : `M${at} 0V${height}` });
  return h(
    "svg.lines",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    linesOf(bench).map((lines, axis) => lines.map(([kind, at]) => line(axis, kind, at))),
    snapped.map((at, axis) => at !== undefined && line(axis, "snapped", at)),
  );
}

/** @param {Bench} bench @param {Pose} pose */
function position({ drawing }, { rect, turn }) {
  const [left, top, width, height] = rect.map((mm, at) => `${(100 * mm) / (at % 2 ? drawing.height : drawing.width)}%`);
  return { left, top, width, height, rotate: `${turn}deg` };
}

/** @param {Bench} bench @param {Placed} own @param {Placed[]} placed @param {number} layer */
function frame(bench, own, placed, layer) {
  const { box, pose } = own;
  return h("button.box", {
    key: box.id,
    "aria-label": box.label,
    "aria-pressed": box === bench.box,
    "data-lacks": box.cell && !bench.card.values[box.cell] ? say("layout.no-picture") : null,
    class: box.values.shape === "round" && "round-box",
    style: { ...position(bench, pose), "z-index": `${layer}` },
    onclick: () => choose({ box: box.id }),
    ...handling(bench, own, placed, (by, around) => moved(pose, by, around)),
  });
}

/** @param {Bench} bench @param {Placed} own @param {Placed[]} placed */
function grips(bench, own, placed) {
  const { box, pose } = own;
  const isShaped = ["round", "hexagon"].includes(box.values.shape);
  const sizers = Object.entries(GRIPS).map(([name, grip]) =>
    h(`button.grip.${name}`, {
      "aria-label": say(`layout.grips.${name}`),
      ...handling(bench, own, placed, (by, around, event) =>
        resized(pose, grip, by, around, isShaped || (event instanceof PointerEvent && event.shiftKey)),
      ),
      tabindex: name === "se" ? 0 : -1,
    }),
  );
  /** @type {Reshape} */
  const turn = ([right, down], _, event) =>
    event instanceof PointerEvent
      ? facing(pose, pointOn(bench, event, true) ?? [], !event.altKey)
      : { ...pose, turn: (pose.turn + Math.sign(right + down) * (event.shiftKey ? 15 : 1)) % 360 };
  const turner = h(
    "button.grip.turner",
    { "aria-label": say("layout.turn"), ...handling(bench, own, placed, turn) },
    icon("turn-right"),
  );
  return h("div.grips", { key: box.id, style: position(bench, pose) }, sizers, turner);
}

/** The properties of an element that reshapes a box, by pointer and by arrow keys. @param {Bench} bench @param {Placed} own @param {Placed[]} placed @param {Reshape} reshape */
function handling(bench, { box, pose }, placed, reshape) {
  const size = [bench.drawing.width, bench.drawing.height];
  /** @param {Pose} to @param {number} pause */
  const save = (to, pause, isNudge = false) => {
    const text = (/** @type {Pose} */ { rect }) => rect.map((mm) => Math.round(100 * mm) / 100).join(" ");
    if (text(to) !== text(pose)) propose(slotFor(bench, box, "rect"), text(to), pause, isNudge);
    if (to.turn !== pose.turn) propose(slotFor(bench, box, "turn"), `${to.turn || ""}`, pause, isNudge);
  };
  /** @param {PointerEvent & {currentTarget: HTMLElement}} press */
  const onpointerdown = (press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    choose({ box: box.id });
    const others = placed.filter((each) => each.box !== box);
    const lines = linesOf(bench).map((own, axis) => [
      ...own.map(([, at]) => at),
      ...others.flatMap((each) => marks(each.pose, axis)),
    ]);
    const mm = size[0] / /** @type {Element} */ (press.currentTarget.closest(".stage")).clientWidth;
    const start = pointOn(bench, press, true) ?? [];
    /** @param {PointerEvent} event */
    const move = (event) => {
      const by = (pointOn(bench, event, true) ?? []).map((at, axis) => Math.round(10 * (at - start[axis])) / 10);
      held = { id: box.id, pose: reshape(by, { size, lines, reach: event.altKey ? 0 : SNAP_PIXELS * mm }, event) };
      redraw();
    };
    const release = holdNews();
    drag(press, move, (event) => {
      if (event && held) save(held.pose, bench.side.follows ? HEAD_START_MS : 0);
      held = null;
      setTimeout(release, HEAD_START_MS);
      redraw();
    });
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Escape") choose({ box: undefined });
    if (["Delete", "Backspace"].includes(event.key) && box === bench.box && !event.repeat) removeBox(bench, box);
    if (!(event.key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey || held) return;
    event.preventDefault();
    choose({ box: box.id });
    const by = ARROWS[event.key].map((step) => step * (event.shiftKey ? 5 : 0.5));
    save(reshape(by, { size, lines: [[], []], reach: 0 }, event), TYPING_PAUSE_MS, true);
  };
  // Safari gives a clicked button the focus only if it has a tabindex.
  return { type: "button", tabindex: 0, onpointerdown, onkeydown };
}
