// All cards of the side, small, and the ways from one to another.

import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { face } from "../parts/drawings.js";
import { icon } from "../parts/icons.js";
import { worst } from "../parts/notes.js";
import { nameOf } from "../parts/tiles.js";
import { say } from "../state.js";
import { choose } from "./bench.js";

/** A drag redraws the page with each step, and a deck is long. @type {{side?: LayoutSide, card?: string, strip?: Content}} */
let last = {};

/** @param {Bench} bench */
export function strip({ side, cards, card }) {
  if (last.side === side && last.card === card.id) return last.strip;
  const isNew = last.card !== card.id;
  const items = cards.map((each) => {
    const [level, drawing] = [worst(each.notes), each[side.name]];
    const properties = {
      key: each.id,
      type: "button",
      class: level,
      title: nameOf(each),
      "aria-label": level ? `${nameOf(each)}: ${say(`cards.${level}`)}` : nameOf(each),
      "aria-current": each === card && "true",
      tabindex: each === card ? 0 : -1,
      onclick: () => choose({ card: each.id }),
      after: each === card && isNew ? showInStrip : undefined,
    };
    const blank = h("span.face", { style: { "--shape": `${side.width / side.height}` } });
    return h("button", properties, drawing ? face(drawing, "") : blank, level && h("span.flag", {}, icon(level)));
  });
  last = { side, card: card.id, strip: h("div.strip", { role: "group", "aria-label": say("cards.all") }, items) };
  return last.strip;
}

/** Without scrolling the page. @param {HTMLElement} element */
function showInStrip(element) {
  requestAnimationFrame(() => {
    const [own, all] = [element, element.parentElement ?? element].map((each) => each.getBoundingClientRect());
    const beyond = (/** @type {number} */ start, /** @type {number} */ end) => Math.min(0, start) || Math.max(0, end);
    element.parentElement?.scrollBy(
      beyond(own.left - all.left - 8, own.right - all.right + 8),
      beyond(own.top - all.top - 8, own.bottom - all.bottom + 8),
    );
  });
}

/** @param {Bench} bench */
export function stepper({ view, side, cards, card, box, boxes }) {
  const index = cards.indexOf(card);
  /** @param {number} by @param {string} sign @param {string} label */
  const step = (by, sign, label) => {
    const onclick = () => choose({ card: cards.at((index + by) % cards.length)?.id });
    return h("button.round", { type: "button", "aria-label": label, onclick }, icon(sign));
  };
  const [wordiest] = (box?.longest ? [box] : boxes)
    .flatMap(({ longest }) => (longest ? [longest] : []))
    .sort((a, b) => b.length - a.length);
  const longest = cards.find(({ at }) => at === wordiest?.card);
  const faulty = cards.filter(({ notes }) => worst(notes) === "error");
  const nextFaulty = () => choose({ card: (faulty.find(({ at }) => at > card.at) ?? faulty[0]).id });
  const unchecked = view.sets.find(({ name }) => name === side.set)?.unchecked;
  return h(
    "div.stepper",
    {},
    step(-1, "left", say("cards.previous")),
    h("span.position", {}, say("cards.position", { number: index + 1, total: cards.length })),
    step(1, "right", say("cards.next")),
    longest && button(say("layout.longest"), () => choose({ card: longest.id })),
    faulty.length > 0 &&
      h(
        "button.error",
        { type: "button", onclick: nextFaulty },
        icon("error"),
        say("layout.faulty", { count: faulty.length }),
      ),
    !!unchecked && h("small", {}, say("cards.checking")),
  );
}
