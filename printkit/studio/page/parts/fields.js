// The fields of a form, each with the control that the server names for it.

import { h } from "../dom.js";
import { drafts, enter, leave, propose, shown, slotOf, TYPING_PAUSE_MS, theirs } from "../drafts.js";
import { offers } from "../edits.js";
import { gameOf } from "../games.js";
import { say } from "../state.js";
import { upload } from "../uploads.js";
import { button, checkbox, choices, counter, fieldGroup, fileButton } from "./controls.js";
import { lazyImage } from "./drawings.js";
import { dropTarget } from "./dropping.js";
import { icon } from "./icons.js";
import { notes, notesAt, worst } from "./notes.js";
import { allCards, nameOf } from "./tiles.js";
import { whyUnsaved } from "./unsaved.js";

const MOST_PILLS = 5;
/** @type {Record<string, Control>} */
const CONTROLS = { text, lines: text, number, choice, signs, several, flag, colour, picture: file, file };
/** The folded panels that have had something to show. They do not snap shut once it is mended. */
const unfolded = new Set();

/** @param {View} view @param {Owner} owner @param {Field} field @param {Note[]} faults those of its owner @returns {Bound} */
export function bound(view, owner, field, faults) {
  const slot = slotOf(view, owner, field.name, field.label);
  const own = notesAt(faults, field.name).map((note) => ({ ...note, where: null }));
  /** @param {string} value */
  const worded = (value) => {
    const card = allCards(view).find(({ id }) => value === `card:${id}`);
    return card ? nameOf(card) : (field.options.find((option) => option.value === value)?.label ?? value);
  };
  return { ...field, view, slot, value: shown(slot), faults: own, remarks: [whyUnsaved(slot, worded), notes(own)] };
}

/** One panel for each group. `first` and `last` go into the first. @param {View} view @param {Bound[]} fields */
export function panels(view, fields, /** @type {{first?: Content, last?: Content}} */ { first, last } = {}) {
  const game = gameOf(view);
  const groups = new Set(["", "face", ...fields.map(({ group }) => group)]);
  return [...groups].map((group) => {
    const own = fields.filter((field) => field.group === group);
    const controls =
      game && own.map((field) => (game.controls[field.control] ?? CONTROLS[field.control] ?? text)(field));
    const content = h("fieldset.fields", { disabled: !view.editable }, controls);
    if (group === "") return (own.length > 0 || first) && h("div.panel", { key: group }, first, content, last);
    if (own.length === 0) return null;
    if (group === "face") return h("div.panel", { key: group }, content);
    if (own.some(needsALook)) unfolded.add(own[0].slot.id);
    const open = unfolded.has(own[0].slot.id);
    return h("details.panel", { key: group, open }, h("summary", {}, view.groups[group]), content);
  });
}

/** @param {Bound} field */
function needsALook({ slot, faults }) {
  return faults.length > 0 || drafts.get(slot.id)?.reply || theirs(slot) !== undefined;
}

/** @param {Bound} field */
export function hintOf({ hint }) {
  return hint && h("small", {}, hint);
}

/** Arrow keys pass over the values on their way, so those wait like typing. @param {Bound} field */
export function picker({ slot }) {
  return (/** @type {string} */ value, byArrow = false) => propose(slot, value, byArrow ? TYPING_PAUSE_MS : 0);
}

/** The properties of an element to type in. @param {Bound} field */
export function typed({ slot, value, faults, default: placeholder }) {
  return {
    placeholder: placeholder || null,
    "aria-invalid": worst(faults) === "error",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => propose(slot, target.value, TYPING_PAUSE_MS),
    onfocus: () => enter(slot),
    onblur: leave,
    after: (/** @type {HTMLInputElement} */ element) => {
      if (element.value !== value) element.value = value;
    },
  };
}

/** @type {Control} */
function text(field) {
  const input =
    field.control === "lines"
      ? h("textarea", { rows: Math.min(8, Math.max(2, field.value.split("\n").length)), ...typed(field) })
      : h("input", { type: "text", ...typed(field) });
  const { slot, label, value, options } = field;
  // The usual values can be picked, and any other typed.
  const usual = options.length > 0 && choices({ name: slot.id, label, value, options, pick: picker(field) });
  return labelled(field, input, field.control === "text" && !usual, usual && h("div.usual", {}, usual));
}

/** @param {Bound} field @param {Content} input @param {boolean | undefined} short @param {Content} [more] */
export function labelled(field, input, short, more) {
  const label = h("label", {}, h("span.label", {}, field.label), input);
  return h("div.field", { key: field.slot.id, class: short && "short" }, label, more, hintOf(field), field.remarks);
}

/** @type {Control} */
function number(field) {
  const { slot, label, least, most } = field;
  const value = Number.parseInt(field.value || field.default, 10);
  const input = h("input", { type: "text", inputmode: "numeric", name: slot.id, "aria-label": label, ...typed(field) });
  /** @param {number} to */
  const set = (to) => propose(slot, `${to}` === field.default ? "" : `${to}`);
  const control = counter({ label, value, least, most, set, input });
  if (!field.start) return h("div.field.number", { key: slot.id }, control, hintOf(field), field.remarks);
  // While she types another number, the field is empty for a moment.
  const isOn = field.value !== "" || document.activeElement?.getAttribute("name") === slot.id;
  const box = checkbox(
    field.switch,
    isOn,
    (on) => propose(slot, on ? `${Math.min(field.start, most)}` : ""),
    field.hint,
  );
  return h("div.field.number", { key: slot.id }, box, isOn && control, field.remarks);
}

/** @type {Control} */
function choice(field) {
  const { slot, label, remarks } = field;
  const value = field.value || field.default;
  const unset = field.default ? [] : [{ value: "", label: field.unset || say("form.unset") }];
  // The file may name what is not on offer, such as a layout of the folder's own.
  const own = value && !field.options.some((option) => option.value === value) ? [{ value, label: value }] : [];
  const options = [...unset, ...field.options, ...own];
  const pick = picker(field);
  if (options.length <= MOST_PILLS) {
    return choices({ name: slot.id, label, value, options, pick, more: [hintOf(field), remarks] });
  }
  const select = h(
    "select",
    {
      onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => pick(target.value, true),
      after: (/** @type {HTMLSelectElement} */ element) => {
        if (element.value !== value) element.value = value;
      },
    },
    options.map((option) => h("option", { value: option.value }, option.label)),
  );
  return labelled(field, select, false);
}

/** A choice whose options have icons, by the field's name and theirs. @type {Control} */
function signs(field) {
  const { slot, name, label, value, remarks } = field;
  const options = field.options.map((option) => ({ ...option, picture: icon(`${name}-${option.value}`) }));
  const control = choices({ name: slot.id, label, value, options, pick: picker(field), look: "signs", more: remarks });
  return h("div.few-signs", { key: slot.id }, control);
}

/** @type {Control} */
function several(field) {
  const chosen = (field.value || field.default).split(",");
  const boxes = field.options.map(({ value, label, hint }) => {
    /** @param {boolean} on */
    const set = (on) => {
      const all = field.options.map((option) => option.value);
      propose(field.slot, all.filter((each) => (each === value ? on : chosen.includes(each))).join(","));
    };
    return checkbox(label, chosen.includes(value), set, hint);
  });
  return fieldGroup(field.label, boxes, hintOf(field), field.remarks);
}

/** @type {Control} */
function flag({ slot, label, hint, value, default: usual, remarks }) {
  const box = checkbox(label, (value || usual) === "true", (on) => propose(slot, `${on}`), hint);
  return h("div.field", { key: slot.id }, box, remarks);
}

/** @type {Control} */
function colour(field) {
  const { slot, label } = field;
  const value = field.value || field.default;
  const mixed = /^#[0-9a-f]{6}$/i.test(value) ? [{ value, label: say("form.own-colour"), colour: value }] : [];
  const options = [...field.options, ...mixed].map((option) => ({
    ...option,
    picture: h("span.swatch", { style: { background: option.colour } }),
  }));
  const own = h("input", {
    type: "color",
    after: (/** @type {HTMLInputElement} */ input) => {
      if (document.activeElement === input) return;
      input.value = (options.find((option) => option.value === value) ?? options[0])?.colour ?? "#000000";
    },
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => propose(slot, target.value),
  });
  const actions = h("p.actions", {}, h("label.button", {}, own, say("form.other-colour")), without(field));
  const more = [hintOf(field), actions, field.remarks];
  return choices({ name: slot.id, label, value, options, pick: picker(field), look: "signs", more });
}

/** @param {Bound} field */
function without({ slot, value, needed }) {
  return value !== "" && !needed && button(say("form.without"), () => propose(slot, ""), { sign: "close" });
}

/** A file of one's own, or one of its options. The cover may also be the painting of a card. @type {Control} */
function file(field) {
  const { view, slot, label, value } = field;
  const ofCard = value.startsWith("card:");
  const cards = view.sets.find(({ name }) => name === slot.owner.set)?.cards ?? allCards(view);
  const paintings = (field.name === "cover" || ofCard ? cards : []).flatMap((card) => {
    const thumb = card.picture?.framed && lazyImage(card.picture.framed, "", { class: "thumb" });
    return thumb ? { value: `card:${card.id}`, label: nameOf(card), picture: thumb } : [];
  });
  const [options, look] = field.options.length > 0 ? [field.options, "pills"] : [paintings, "signs"];
  const take = (/** @type {File[]} */ [first]) => upload(view, "file", first, { ...slot.owner, field: field.name });
  const looks = field.control === "picture" ? { sign: "pictures" } : { sign: "file", accept: "" };
  const taken = offers(view, "file");
  const more = [
    hintOf(field),
    h(
      "p.actions",
      {},
      taken && fileButton(say("form.choose"), take, looks),
      without(field),
      value && !ofCard && !options.some((option) => option.value === value) && h("span.chosen-file", {}, value),
    ),
    field.remarks,
  ];
  const control = choices({ name: slot.id, label, value, options, pick: picker(field), look, more });
  return h("div.file-field", { key: slot.id, ...(taken && dropTarget(slot.id, take)) }, control);
}
