// What a custom game adds to the studio: the cells of its own tables, and The game.

import { h } from "../../dom.js";
import { offers } from "../../edits.js";
import { fileButton, intro } from "../../parts/controls.js";
import { dropTarget } from "../../parts/dropping.js";
import { bound, labelled, panels, typed } from "../../parts/fields.js";
import { notes, notesBesides } from "../../parts/notes.js";
import { samples, setFace } from "../../places/set.js";
import { link, say, state } from "../../state.js";
import { upload } from "../../uploads.js";

export const controls = { cell, art };
export const places = { set: game };
export const names = { set: "game" };

/** Any cell may hold several lines. @param {Bound} field @param {Content} [more] */
function cell(field, more) {
  return labelled(field, h("textarea.cell", { rows: 1, ...typed(field) }), field.short && !more, more);
}

/** A cell that names a picture. @type {Control} */
function art(field) {
  const { view, slot, name } = field;
  if (!offers(view, "add")) return cell(field);
  const take = (/** @type {File[]} */ [first]) => upload(view, "add", first, { ...slot.owner, field: name });
  const choose = h("p.actions", {}, fileButton(say("pictures.fill"), take, { sign: "pictures" }));
  return h("div.file-field", { key: slot.id, ...dropTarget(slot.id, take) }, cell(field, choose));
}

/** The keys of the whole game, or those of one part. @type {Place} */
function game(view) {
  const parts = view.sets.filter(({ count }) => count !== undefined);
  const part = parts.find(({ name }) => name === state.route.item);
  const { value, refused } = setFace("set", { set: part?.name ?? "" });
  const faults = [...view.notes, ...(value?.notes ?? [])];
  const own = view.sides.flatMap(({ choices }) => choices.filter((each) => each.own));
  const named = (/** @type {Choice<string>} */ option) => own.find(({ value }) => value === option.value) ?? option;
  const form = view.forms.design.flatMap((field) => {
    if (part)
      return field.group === `parts.${part.name}` ? { ...field, group: "", options: field.options.map(named) } : [];
    return field.group.startsWith("parts.") ? [] : field;
  });
  const tabs = [undefined, ...parts].map((each) =>
    h(
      "a.button",
      { href: link("set", each?.name), "aria-current": each === part && "true" },
      each?.title ?? say("game.whole"),
    ),
  );
  // The reader's words are about the file, and each field says by itself what it takes.
  const plain = faults.map((note) =>
    note.code === "bad-value" ? { ...note, message: say("game.bad"), hint: "" } : note,
  );
  const fields = form.map((field) => bound(view, {}, field, plain));
  return [
    intro(say("places.game"), say("game.lead")),
    h("nav.actions", { "aria-label": say("game.parts") }, tabs),
    view.editable && notes(refused ?? notesBesides(faults, ...view.forms.design.map(({ name }) => name))),
    h(
      "div.workbench",
      { key: part?.name },
      h("div.shown.samples", {}, value && samples(value)),
      h("div.of-card", {}, panels(view, fields)),
    ),
  ];
}
