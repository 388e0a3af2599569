// The set: its keys and those of the whole design, beside the card and the box that show them.

import { h } from "../dom.js";
import { edit, offers, undoable } from "../edits.js";
import { button, intro } from "../parts/controls.js";
import { face, showLarge } from "../parts/drawings.js";
import { bound, panels } from "../parts/fields.js";
import { notes, notesBesides } from "../parts/notes.js";
import { chosenSet, setTabs, setTitle } from "../parts/tiles.js";
import { standingQuestion } from "../server.js";
import { say } from "../state.js";

/** @type {(what: string, query: {set: string}) => Answer<SetFace>} */
export const setFace = standingQuestion();

/** @param {View} view */
export function set(view) {
  const number = chosenSet(view);
  const own = view.sets[number];
  const name = own?.name ?? "";
  const { value, refused } = setFace("set", { set: name });
  const shown = value?.set === name ? value : null;
  const found = [...view.notes, ...(shown?.notes ?? [])];
  const faults = [...new Map(found.map((note) => [[note.set, note.key, note.message].join(), note])).values()];
  const ofDesign = faults.filter((note) => note.set === null);
  // A key at the top of the file is a default for each set, and is mended there unless it has a field of its own.
  const ofSet = [...faults.filter((note) => note.set === name), ...notesBesides(ofDesign, ...names(view.forms.design))];
  /** @param {Field[]} form @param {Owner} owner @param {Note[]} list */
  const fields = (form, owner, list) =>
    form.map((field) => bound(view, owner, { ...field, ...("set" in owner && shown?.limits[field.name]) }, list));
  const setFields = own ? fields(view.forms.set, { set: name }, ofSet) : [];
  const designFields = fields(view.forms.design, {}, ofDesign);
  const forms =
    view.sets.length > 1
      ? [
          h("div", {}, panels(view, setFields), offers(view, "remove-set") && remover(view, own)),
          h("section.all-sets", {}, h("h2", {}, say("set.all")), panels(view, designFields)),
        ]
      : h("div", {}, panels(view, [...setFields, ...designFields]));
  const homeless = notesBesides(ofSet, ...names(view.forms.set)).filter((note) => note.key !== null);
  return [
    view.forms.set.length > 0 ? intro(say("set.title"), say("set.lead")) : intro(view.title, say("set.lead-design")),
    setTabs(view, number),
    view.editable && notes(refused ?? homeless),
    h("div.workbench", { key: name }, h("div.shown.samples", {}, shown && samples(shown)), h("div", {}, forms)),
  ];
}

/** @param {Field[]} form */
function names(form) {
  return form.map(({ name }) => name);
}

/** @param {SetFace} shown */
export function samples(shown) {
  return Object.entries(shown.samples).map(([name, drawing]) => {
    const title = say(`set.samples.${name}`);
    return h(
      "button",
      { key: name, type: "button", class: name, onclick: () => showLarge(title, drawing, null) },
      face(drawing, title),
    );
  });
}

/** @param {View} view @param {CardSet} own */
function remover(view, own) {
  const remove = async () =>
    (await edit("remove-set", { set: own.name })).refused ||
    undoable(say("set.removed", { title: setTitle(view, own) }));
  return h("p.actions", {}, button(say("set.remove"), remove, { sign: "remove" }));
}
