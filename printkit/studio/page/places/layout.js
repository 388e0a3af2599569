// Layout: one large card whose boxes can be dragged, beside all the others and the controls of the chosen box.

import { h } from "../dom.js";
import { benchOf, bringFiles } from "../layout/bench.js";
import { boxPanel } from "../layout/box-panel.js";
import { shared, sidePanel, sideTitle } from "../layout/side-panel.js";
import { stage } from "../layout/stage.js";
import { stepper, strip } from "../layout/strip.js";
import { notes } from "../parts/notes.js";
import { link, say } from "../state.js";

/** @type {Place} */
export function layout(view) {
  const bench = benchOf(view);
  const { side, cards, card, box } = bench;
  const tabs = view.sides.map((each) =>
    h(
      "a.button",
      { key: each.id, href: link("layout", each.id), "aria-current": each === side && "true" },
      sideTitle(view, each),
    ),
  );
  // A key of the design or a layout's file names no card, so nothing else would tell why one is blank.
  const general = view.notes.filter(
    ({ level, message }) => level === "error" && !side.notes.some((own) => own.message === message),
  );
  return [
    view.sides.length > 1 && h("nav.actions.side-tabs", { "aria-label": say("layout.sides.all") }, tabs),
    h(
      "div.drawing-board",
      { class: cards.length > 1 && "with-strip" },
      cards.length > 1 && strip(bench),
      h("div.easel", {}, stage(bench), cards.length > 1 && stepper(bench)),
      h(
        "div.beside",
        {},
        view.editable && (box ? [boxPanel(bench, box), shared(bench)] : sidePanel(bench)),
        h("div.faults", {}, notes(card.notes), view.editable && !card[side.name] && notes(general)),
      ),
    ),
  ];
}

/** Those that are dropped beside the card are fonts and icons. @param {View} view @param {File[]} files */
export function takeLayoutFiles(view, files) {
  bringFiles(benchOf(view), files);
}
