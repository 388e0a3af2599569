// Pictures: bringing them in, and seeing which need a look.

import { h } from "../dom.js";
import { edit, offers } from "../edits.js";
import { button, fileButton, intro, waiting } from "../parts/controls.js";
import { framing, pictureNotes } from "../parts/framing.js";
import { icon } from "../parts/icons.js";
import { allCards, bySet, openCard, tile } from "../parts/tiles.js";
import { redraw, say } from "../state.js";
import { bring, uploads } from "../uploads.js";

let painting = false;

/** @param {View} view */
export function pictures(view) {
  const open = openCard(view);
  if (open) return framing(view, open);
  const any = allCards(view).some((card) => !card.waiting);
  return [
    intro(say("pictures.title"), any ? say("pictures.lead") : say("pictures.lead-empty")),
    offers(view, "add") && dropZone(view, any),
    any && uploads.length === 0 && paintOffer(view),
    bySet(view, (set) => set.cards.map((card) => tile(view, card, pictureNotes(card), "pictures"))),
  ];
}

/** It only shows the way: the whole page takes files. @param {View} view @param {boolean} small */
function dropZone(view, small) {
  return h(
    "div.drop-zone",
    { class: small && "small" },
    icon("pictures"),
    h("div", {}, h("p.invitation", {}, say("pictures.drop")), h("p", {}, say("pictures.drop-text"))),
    fileButton(say("pictures.choose"), (files) => bring(view, files), { primary: true, sign: "plus", multiple: true }),
  );
}

/** @param {View} view */
export function paintOffer(view) {
  const count = allCards(view).filter((card) => card.waiting).length;
  const paint = async () => {
    painting = true;
    await edit("paint");
    painting = false;
    redraw();
  };
  const action = painting
    ? waiting(say("pictures.painting"))
    : button(say("pictures.paint", { count }), paint, { sign: "brush" });
  return (
    count > 0 && offers(view, "paint") && h("div.banner", {}, h("p", {}, say("pictures.missing", { count })), action)
  );
}
