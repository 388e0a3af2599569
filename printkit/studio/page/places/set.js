// The set: its name, its face and its own rules, beside the card and the box that show them.

import { h } from "../dom.js";
import { edit, upload } from "../edits.js";
import {
  button,
  checkbox,
  choices,
  counter,
  fieldGroup,
  fileButton,
  intro,
  textField,
  waiting,
} from "../parts/controls.js";
import { face, lazyImage, showLarge } from "../parts/drawings.js";
import { effectField } from "../parts/effect.js";
import { notes, notesAt } from "../parts/notes.js";
import { chosenSet, nameOf, setTabs } from "../parts/tiles.js";
import { standingQuestion } from "../server.js";
import { say } from "../state.js";

/** @type {(what: string, query: {number: number}) => Answer<SetFace>} */
const setFace = standingQuestion();

/** @param {View} view */
export function set(view) {
  const number = chosenSet(view);
  const { value, refused } = setFace("set", { number });
  const own = value?.number === number && view.sets[number];
  return [
    intro(say("set.title"), say("set.lead")),
    setTabs(view, number),
    notes(refused),
    value && own && view.signs ? workbench(view, view.signs, own, value) : !refused && waiting(say("shell.opening")),
  ];
}

/** @param {View} view @param {Signs} signs @param {CardSet} own @param {SetFace} shown */
function workbench(view, signs, own, shown) {
  /** @param {string} key */
  const saver = (key) => (/** @type {string | null} */ value) => edit("set-key", { number: shown.number, key, value });
  /** @param {string} key @param {{rows?: number, hint?: string}} more */
  const text = (key, more = {}) =>
    textField({
      label: say(`set.fields.${key}`),
      value: shown.fields[key],
      save: saver(key),
      faults: notesAt(shown.notes, key),
      ...more,
    });
  const samples = Object.entries(shown.samples).map(([name, drawing]) => {
    const title = say(`set.samples.${name}`);
    return h(
      "button",
      { key: name, type: "button", class: name, onclick: () => showLarge(title, drawing, null) },
      face(drawing, title),
    );
  });
  return h(
    "div.workbench",
    { key: shown.number },
    h("div.shown.samples", {}, samples),
    h(
      "fieldset",
      { disabled: !view.editable },
      h(
        "div.panel",
        {},
        text("title"),
        text("artist"),
        colour(shown, saver("colour")),
        text("blurb", { rows: 2, hint: say("set.blurb-text") }),
        "series" in shown.fields && text("series"),
      ),
      h("div.panel", {}, cover(own, shown), ownPicture(shown, "back"), ownPicture(shown, "emblem")),
      h("details.panel", {}, h("summary", {}, say("rules.title")), rules(signs, shown)),
    ),
  );
}

/** @param {SetFace} shown @param {(colour: string | null) => unknown} pick */
function colour(shown, pick) {
  const options = Object.entries(shown.colours).map(([value, hex]) => ({
    value,
    label: value.startsWith("#") ? say("colours.own") : say(`colours.${value}`),
    picture: h("span.swatch", { style: { background: hex } }),
  }));
  const own = h("input", {
    type: "color",
    after: (/** @type {HTMLInputElement} */ input) => {
      if (document.activeElement !== input) input.value = shown.colours[shown.colour ?? "blue"];
    },
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => pick(target.value),
  });
  const more = h("p.actions", {}, h("label.button", {}, own, say("colours.other")));
  return choices({
    label: say("set.fields.colour"),
    value: shown.colour,
    options,
    pick,
    look: "signs",
    more,
    faults: notesAt(shown.notes, "colour"),
  });
}

/** @param {CardSet} own @param {SetFace} shown */
function cover(own, shown) {
  const options = own.cards.flatMap((card) =>
    card.picture?.framed
      ? { value: card.id, label: nameOf(card), picture: lazyImage(card.picture.framed, "", { class: "thumb" }) }
      : [],
  );
  /** @param {string | null} card */
  const pick = (card) => edit("cover", { number: shown.number, card });
  const more = pictureButtons(shown, "cover");
  return choices({
    label: say("set.fields.cover"),
    value: shown.cover,
    options,
    pick,
    look: "signs",
    more,
    faults: notesAt(shown.notes, "cover"),
  });
}

/** @param {SetFace} shown @param {string} key */
function ownPicture(shown, key) {
  const hint = h("small", {}, say(`set.${key}-text`));
  return fieldGroup(say(`set.fields.${key}`), hint, pictureButtons(shown, key), notes(notesAt(shown.notes, key)));
}

/** @param {SetFace} shown @param {string} key */
function pictureButtons({ number, pictures }, key) {
  return h(
    "p.actions",
    {},
    fileButton(say("set.choose"), ([file]) => upload("set-picture", file, { number, key }), { sign: "pictures" }),
    pictures.includes(key) &&
      button(say("set.without"), () => edit("set-key", { number, key, value: null }), { sign: "close" }),
  );
}

/** @param {Signs} signs @param {SetFace} shown */
function rules(signs, shown) {
  const counters = shown.numbers.map(({ key, value, least, most }) => [
    counter({ label: say(`rules.${key}`), value, least, most, set: (to) => edit("rule", { key, value: to }) }),
    notes(notesAt(shown.notes, key)),
  ]);
  const options = Object.entries(shown.options).map(([option, on]) =>
    checkbox(say(`options.${option}`), on, (value) => edit("option", { option, value }), say(`options.${option}-text`)),
  );
  return [
    fieldGroup(say("rules.numbers"), counters),
    fieldGroup(say("rules.options"), options, notes(notesAt(shown.notes, "options"))),
    effectField(signs, {
      label: say("rules.effect"),
      effect: shown.effect,
      faults: notesAt(shown.notes, "effect"),
      save: (kind, amount) => edit("rule-effect", { kind, amount }),
    }),
    textField({
      label: say("rules.text"),
      hint: say("rules.text-hint"),
      rows: 5,
      value: shown.fields.rules,
      save: (value) => edit("rules-text", { value }),
    }),
  ];
}
