// What concerns the whole layout: things to add, its boxes as a list, its ground, and another layout in its place.

import { h } from "../dom.js";
import { undoable } from "../edits.js";
import { button, fieldGroup, fileButton, guarded } from "../parts/controls.js";
import { bound, panels } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { notes } from "../parts/notes.js";
import { say } from "../state.js";
import { upload } from "../uploads.js";
import { bringFiles, editLayout, goTo, pointOn } from "./bench.js";
import { drag } from "./dragging.js";

/** @type {Record<LayoutBox["kind"], string>} */
const SIGNS = { text: "type", picture: "pictures", show: "star", paint: "box" };
/** The click that ends a drag adds nothing. */
let wasDragged = false;

/** @param {LayoutSide} side */
export function sideName({ name, byRow, layout }) {
  return say(`layout.sides.${name}`) + (byRow && layout ? ` · ${layout}` : "");
}

/** @param {Bench} bench */
export function sidePanel(bench) {
  const { view, side, boxes } = bench;
  /** @param {Note} note */
  const toBox = (note) =>
    boxes.map(
      (box) => box.id === note.box && button(say("layout.to-box", { label: box.label }), () => goTo(bench, box)),
    );
  const faults = notes(side.notes, toBox);
  if (!side.boxes) {
    return h(
      "div.panel",
      {},
      h("h1", {}, say("layout.title")),
      faults,
      side.choices.length > 0 && [h("p.lead", {}, say("layout.lead-choose")), otherLayouts(bench)],
    );
  }
  const ground = side.fields.flatMap((field) =>
    field.name === "ground" ? bound(view, { side: side.id }, { ...field, group: "ground" }, side.notes) : [],
  );
  const list = [...boxes].reverse().map((box) => button(box.label, () => goTo(bench, box), { sign: SIGNS[box.kind] }));
  const first = [
    h("h1", {}, say("layout.title")),
    boxes.length > 0 && h("p.lead", {}, say("layout.lead")),
    faults,
    shared(bench),
    palette(bench),
  ];
  return h(
    "div",
    { key: side.id },
    panels({ ...view, groups: { ground: say("layout.groups.ground") } }, [...typeColour(bench), ...ground], { first }),
    boxes.length > 0 &&
      h("details.panel", { key: "all" }, h("summary", {}, say("layout.all")), h("p.actions.chips", {}, list)),
    side.choices.length > 0 &&
      h(
        "details.panel",
        { key: "other", open: boxes.length === 0 },
        h("summary", {}, say("layout.other")),
        otherLayouts(bench),
      ),
  );
}

/** The colour of the shown card's type, if anything here has it. @param {Bench} bench @returns {Bound[]} */
export function typeColour({ view, side, card, box, boxes }) {
  const [type, ground] = [side.types[card.at], side.fields.find(({ name }) => name === "ground")];
  const isUsed = (box ? [box] : [side, ...boxes]).some(({ values }) => Object.values(values).includes("{colour}"));
  if (!type || !ground || !isUsed) return [];
  const words = { label: say("layout.type-colour", { type }), hint: say("layout.type-hint") };
  const options = ground.options.filter(({ value }) => value !== "{colour}");
  return [bound(view, { side: side.id }, { ...ground, ...words, name: `colours.${type}`, options, needed: true }, [])];
}

/** @param {Bench} bench */
export function shared(bench) {
  const { view, side } = bench;
  const names = view.sides
    .filter(({ id }) => side.sharedWith.includes(id))
    .map((each) => `${each.title} (${sideName(each)})`);
  const part = () => editLayout(bench, "choose-layout", { layout: side.layout, copy: true });
  return (
    names.length > 0 &&
    h(
      "div.banner",
      {},
      h("p", {}, say("layout.shared", { names: names.join(", ") })),
      !side.byRow && button(say("layout.part"), part),
    )
  );
}

/** @param {Bench} bench */
function palette(bench) {
  const files = [
    fileButton(say("layout.picture"), (files) => bringFiles(bench, files, { onCard: true }), { sign: "plus" }),
    fileButton(say("layout.icon"), (files) => bringFiles(bench, files), { sign: "plus", multiple: true }),
  ];
  const { view, side } = bench;
  const whole = !side.byRow && view.forms.design.find(({ name }) => name === `parts.${side.set}.back`);
  if (whole && side.name === "back") {
    const take = (/** @type {File[]} */ [file]) => upload(view, "file", file, { field: whole.name });
    files.unshift(fileButton(say("layout.whole-back"), take, { sign: "pictures" }));
  }
  const offers = bench.side.offers.map((offer) => chip(bench, offer));
  return fieldGroup(
    say("layout.add"),
    h("p.actions.chips", {}, offers),
    h("p.actions.chips", {}, files),
    h("small", {}, say("layout.add-hint")),
  );
}

/** It is dragged onto the card, or clicked. @param {Bench} bench @param {LayoutSide["offers"][0]} offer */
function chip(bench, { id, label, sign, src }) {
  /** @param {number[] | null} centre */
  const add = async (centre) => {
    // A space that is typed meanwhile would press the button again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    await editLayout(bench, "add-box", { offer: id, centre });
    // One's own words are typed next, in place of the example.
    const isChosen = document.activeElement?.matches('.box[aria-pressed="true"]');
    const field = id === "words" && isChosen ? document.querySelector("textarea") : null;
    field?.focus();
    field?.select();
  };
  /** @param {PointerEvent & {currentTarget: HTMLElement}} press */
  const onpointerdown = (press) => {
    const { style } = press.currentTarget;
    wasDragged = false;
    /** @param {PointerEvent} event */
    const move = ({ clientX, clientY }) => {
      wasDragged = true;
      style.translate = `${clientX - press.clientX}px ${clientY - press.clientY}px`;
    };
    /** @param {PointerEvent} [event] */
    const end = (event) => {
      const centre = event && pointOn(bench, event);
      style.translate = "";
      setTimeout(() => {
        wasDragged = false;
      });
      if (centre) add(centre);
    };
    if (press.button === 0) drag(press, move, end);
  };
  return h(
    "button.offer",
    { key: id, type: "button", onpointerdown, onclick: guarded(() => wasDragged || add(null)) },
    src ? h("img", { src, alt: "", draggable: "false" }) : icon(sign),
    label,
  );
}

/** @param {Bench} bench */
function otherLayouts(bench) {
  const { choices, layout } = bench.side;
  /** @param {boolean} own @param {string} label */
  const group = (own, label) => {
    const buttons = choices.flatMap((each) => {
      const take = async () => {
        const { refused, said = "" } = await editLayout(bench, "choose-layout", { layout: each.value });
        if (!refused) undoable(`${say("layout.chosen", { label: each.label })} ${said}`);
      };
      const isCurrent = (own || !layout) && each.value === layout;
      return each.own === own
        ? h(
            "button.button",
            { type: "button", "aria-current": isCurrent && "true", onclick: (!isCurrent && guarded(take)) || null },
            each.label,
          )
        : [];
    });
    return buttons.length > 0 && fieldGroup(label, h("p.actions.chips", {}, buttons));
  };
  return [group(false, say("layout.bundled")), group(true, say("layout.own"))];
}
