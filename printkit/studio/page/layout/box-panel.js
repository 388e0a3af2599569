// The controls of the chosen box, and only those that it has a use for.

import { h } from "../dom.js";
import { drafts, isTypedIn, propose } from "../drafts.js";
import { button, fileButton, guarded } from "../parts/controls.js";
import { bound, panels } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { notes, notesBesides } from "../parts/notes.js";
import { whyUnsaved } from "../parts/unsaved.js";
import { say } from "../state.js";
import { bringFiles, choose, copyBox, editLayout, givePicture, poseOf, removeBox, slotFor } from "./bench.js";
import { overlap } from "./geometry.js";
import { typeColour } from "./side-panel.js";

const OF_TEXT = ["size", "align", "valign", "font", "bold", "italic", "colour", "outline"];
const OF_A_PICTURE = ["picture", "fit", "repeat"];

/** @param {Bench} bench @param {LayoutBox} box */
export function boxPanel(bench, box) {
  const { view, side } = bench;
  const owner = { side: side.id, box: box.id };
  const faults = side.notes.filter((note) => note.box === box.id);
  const all = side.fields.flatMap((field) => (field.name === "ground" ? [] : bound(view, owner, field, faults)));
  const fields = all
    .filter((field) => isOfUse(field, box))
    .map((field) => ({
      ...field,
      group: groupOf(field, box),
      remarks: [field.name === "font" && ownFont(bench), field.remarks],
    }));
  const groups = Object.fromEntries(
    ["type", "paint", "rows", "more"].map((name) => [name, say(`layout.groups.${name}`)]),
  );
  const spot = slotFor(bench, box, "rect");
  const first = [
    h(
      "div.box-title",
      {},
      h("h2", {}, box.label),
      button(say("layout.done"), () => choose({ box: undefined }), { sign: "tick" }),
    ),
    tools(bench, box),
    box.values.picture && pictureTools(bench, box),
    notes(notesBesides(faults, ...fields.map(({ name }) => name))),
    whyUnsaved(spot, (value) => `${value.replaceAll(" ", " · ")} mm`),
    !poseOf(bench, box) &&
      h(
        "p.actions",
        {},
        button(say("layout.fetch"), () => propose(spot, middleOf(bench)), { primary: true }),
      ),
  ];
  return h("div.of-box", {}, panels({ ...view, groups }, [...fields, ...typeColour(bench)], { first }));
}

/** A field that is being typed in, or is at fault, stays. @param {Bound} field @param {LayoutBox} box */
function isOfUse({ name, slot, faults, options, control, value }, { values }) {
  if (faults.length > 0 || drafts.has(slot.id) || isTypedIn(slot)) return true;
  if (control === "choice" && options.length === 0 && !value) return false;
  if (name === "text") return !!value || !(values.show || values.picture || values.fill || values.border);
  if (OF_TEXT.includes(name)) return !!(values.text || values.show || value);
  if (OF_A_PICTURE.includes(name)) return !!values.picture;
  if (name === "border_width") return !!values.border;
  return name !== "radius" || !["round", "hexagon"].includes(values.shape);
}

/** @param {Bound} field @param {LayoutBox} box */
function groupOf({ name, group }, { kind }) {
  return name === "fill" && kind === "paint" ? "" : group;
}

/** @param {Bench} bench */
function ownFont(bench) {
  const looks = { sign: "plus", accept: ".ttf,.otf" };
  return h(
    "p.actions",
    {},
    fileButton(say("layout.font"), (files) => bringFiles(bench, files), looks),
  );
}

/** A name with other braces stands for many pictures, and one file cannot take their place. @param {Bench} bench @param {LayoutBox} box */
function pictureTools(bench, box) {
  const label = box.cell ? say("layout.this-picture") : say("layout.other-picture");
  return h(
    "p.actions.chips",
    {},
    (box.cell || !/{[^{}]+}(?!})/.test(box.values.picture)) &&
      fileButton(label, ([file]) => givePicture(bench, box, file), { sign: "pictures" }),
    button(say("layout.cover"), () => editLayout(bench, "cover-box", { box: box.id })),
  );
}

/** @param {Bench} bench */
function middleOf({ drawing: { width, height } }) {
  return [width / 4, height / 2 - 4, width / 2, 8].join(" ");
}

/** Forward and back pass the next box that this one overlaps, since passing any other would change nothing. @param {Bench} bench @param {LayoutBox} box */
function tools(bench, box) {
  const own = poseOf(bench, box);
  const touching = bench.boxes.filter((other) => {
    const pose = bench.card.numbers.includes(other.number) && poseOf(bench, other);
    return own && pose && overlap(own, pose);
  });
  /** @param {string} label @param {string} sign @param {(() => unknown) | undefined} act */
  const tool = (label, sign, act) =>
    h("button.quiet", { type: "button", "aria-disabled": !act, onclick: act && guarded(act) }, icon(sign), label);
  /** @param {LayoutBox | undefined} other @param {boolean} above */
  const pass = (other, above) =>
    other && (() => editLayout(bench, "order-box", { box: box.id, other: other.id, above }));
  return h(
    "div.box-tools",
    {},
    tool(
      say("layout.forward"),
      "forward",
      pass(
        touching.find(({ number }) => number > box.number),
        true,
      ),
    ),
    tool(say("layout.back"), "backward", pass(touching.filter(({ number }) => number < box.number).at(-1), false)),
    tool(say("layout.copy"), "copy", () => copyBox(bench, box)),
    tool(say("layout.remove"), "remove", () => removeBox(bench, box)),
  );
}
