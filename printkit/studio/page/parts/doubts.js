// "This, or this?": asking how a picture should look where printkit is unsure.

import { h } from "../dom.js";
import { edit, offers } from "../edits.js";
import { ofDesign, standingQuestion } from "../server.js";
import { change, link, redraw, say, state } from "../state.js";
import { button, guarded, waiting } from "./controls.js";
import { cornerEditor } from "./corners.js";
import { closeDialog } from "./dialogs.js";
import { markFurther, WHOLE } from "./framing.js";
import { notes } from "./notes.js";
import { allCards, nameOf } from "./tiles.js";

/** @type {(what: string, query: {id: string}) => Answer<{id: string, looks: Look[]}>} */
const looksOf = standingQuestion();

/** @param {View} view */
export function doubtsBanner({ doubts }) {
  const choose = button(say("doubts.choose"), () => askAbout(doubts), { primary: true });
  return doubts.length > 0 && h("div.banner", {}, h("p", {}, say("doubts.open", { count: doubts.length })), choose);
}

/** One after the other. `then` is what the user was about to do. @param {Doubt[]} doubts @param {() => unknown} [then] */
export function askAbout(doubts, then, from = 0) {
  const at = doubts.findIndex(({ id }, index) => index >= from && state.view?.doubts.some((open) => open.id === id));
  const end = () => {
    if (doubts.length > 0) closeDialog();
    return then?.();
  };
  if (at < 0) return end();
  const next = () => askAbout(doubts, then, at + 1);
  const leave = then ? button(say("doubts.print"), end) : button(say("doubts.later"), next);
  const position = doubts.length > 1 && say("doubts.position", { number: at + 1, total: doubts.length });
  /** @type {Question} */
  const question = { doubt: doubts[at], position, corners: null, dragging: false, next, leave };
  const card = allCards(/** @type {View} */ (state.view)).find(({ id }) => id === question.doubt.card);
  const title = card ? nameOf(card) : question.doubt.label;
  change({ dialog: { title, content: () => content(question), wide: true } });
}

/** @param {Question} question */
function content(question) {
  const { doubt, position, corners, dragging, leave } = question;
  const { value, refused } = looksOf("looks", { id: doubt.id });
  const offered = value?.id === doubt.id ? value.looks : null;
  const lights = ["even", "white", "as-is"].map((light) => ({ corners: corners?.join(" ") ?? "", light }));
  const looks = corners ? lights : offered;
  const title = corners
    ? say("doubts.title-light")
    : looks?.length === 1
      ? say("doubts.title-alone")
      : say("doubts.title");
  /** @param {Partial<Question>} changes */
  const go = (changes) => {
    Object.assign(question, changes);
    redraw();
  };
  const drag = () =>
    go({ dragging: true, corners: corners ?? (offered?.[0].corners || WHOLE.join(" ")).split(" ").map(Number) });
  return h(
    "div.question",
    { key: `${doubt.id} ${dragging}`, tabindex: -1, after: keepFocus },
    h("p.lead", {}, doubt.reason, " ", h("b", {}, dragging ? say("doubts.title-corners") : title)),
    notes(refused),
    dragging && corners
      ? cornerEditor(ofDesign("look", { id: doubt.id }), corners, (to) => go({ corners: to }), say("pictures.drag"))
      : looks
        ? h(
            "div.looks",
            {},
            looks.map((look) => choice(question, look, looks)),
          )
        : !refused && h("div.looks", {}, waiting(say("doubts.looking"))),
    h(
      "p.actions",
      {},
      dragging
        ? button(say("doubts.dragged"), () => go({ dragging: false }), { primary: true })
        : offered && [further(doubt), button(say("doubts.drag"), drag, { sign: "whole" })],
      // It keeps its place while the other buttons come and go.
      h("span.leave", {}, position, leave),
    ),
  );
}

/** The button that was pressed has gone with its question. @param {HTMLElement} element */
function keepFocus(element) {
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}

/** @param {Question} question @param {Look} look @param {Look[]} all */
function choice(question, look, all) {
  const values = { id: question.doubt.id, ...look };
  const pick = async () => {
    const asking = state.dialog;
    const { refused } = await edit("settle", values);
    if (!refused && state.dialog === asking) question.next();
  };
  const isCut = (/** @type {Look} */ { corners }) => corners && corners !== WHOLE.join(" ");
  const closer = all.some((other) => isCut(other) && spanOf(other) > spanOf(look));
  const framing = !isCut(look) ? say("doubts.whole") : closer ? say("doubts.closer") : say("doubts.cut");
  return h(
    "button.look",
    { key: `${look.corners} ${look.light}`, type: "button", onclick: guarded(pick) },
    h("img", { src: ofDesign("look", values), alt: "" }),
    h(
      "span",
      {},
      all.length === 1 ? say("doubts.fine") : say("doubts.this"),
      h("small", {}, `${framing} · ${say(`light.${look.light}`)}`),
    ),
  );
}

/** From its first corner to the third. @param {Look} look */
function spanOf({ corners }) {
  const [left, top, , , right, bottom] = corners.split(" ").map(Number);
  return Math.hypot(right - left, bottom - top);
}

/** The way to a painting that has no card yet. @param {Doubt} doubt */
function further({ code, card }) {
  if (code !== "more" || !card || !state.view || !offers(state.view, "add-sheet")) return null;
  const mark = () => {
    closeDialog();
    location.hash = link("pictures", card);
    markFurther(card);
  };
  return button(say("pictures.further"), mark, { sign: "plus" });
}
