// Layout: one large card whose boxes can be dragged, beside all the others and the controls of the chosen box.

import { h } from "../dom.js";
import { benchOf, bringFiles } from "../layout/bench.js";
import { boxPanel } from "../layout/box-panel.js";
import { shared, sideName, sidePanel } from "../layout/side-panel.js";
import { stage } from "../layout/stage.js";
import { stepper, strip } from "../layout/strip.js";
import { notes } from "../parts/notes.js";
import { link, say } from "../state.js";

/** @type {Place} */
export function layout(view) {
  const bench = benchOf(view);
  const { side, cards, card, box } = bench;
  // Without them, a card could be blank for no reason that she can see.
  const isBlank = view.editable && (side.layout || side.byRow) && side.notes.length === 0 && !card[side.name];
  const general = view.notes.filter(({ level }) => isBlank && level === "error");
  return [
    tabs(bench),
    h(
      "div.drawing-board",
      { class: cards.length > 1 && "with-strip" },
      cards.length > 1 && strip(bench),
      h("div.easel", {}, stage(bench), cards.length > 1 && stepper(bench)),
      h(
        "div.beside",
        {},
        view.editable && (box ? [boxPanel(bench, box), shared(bench)] : sidePanel(bench)),
        h("div.faults", {}, notes([...card.notes, ...general])),
      ),
    ),
  ];
}

/** The sets, and then the sides of this one. @param {Bench} bench */
function tabs({ view: { sides }, side }) {
  const firsts = sides.filter((each) => each === sides.find(({ set }) => set === each.set));
  /** @param {string} label @param {LayoutSide[]} those @param {(each: LayoutSide) => string} name @param {"set" | "id"} by */
  const group = (label, those, name, by) => {
    const links = those.map((each) =>
      h(
        "a.button",
        { key: each.id, href: link("layout", each.id), "aria-current": each[by] === side[by] && "true" },
        name(each),
      ),
    );
    return those.length > 1 && h("nav.actions", { "aria-label": label }, links);
  };
  const own = sides.filter(({ set }) => set === side.set);
  return h(
    "div.side-tabs",
    {},
    group(say("layout.sides.parts"), firsts, ({ title }) => title, "set"),
    group(say("layout.sides.all"), own, sideName, "id"),
  );
}

/** Those that are dropped beside the card are fonts and icons. @param {View} view @param {File[]} files */
export function takeLayoutFiles(view, files) {
  bringFiles(benchOf(view), files);
}
