// Buttons, text fields, choices and counters, which look and work alike in every place.

import { h } from "../dom.js";
import { redraw, say, state } from "../state.js";
import { icon } from "./icons.js";
import { notes, worst } from "./notes.js";

const TYPING_PAUSE_MS = 450;
/** The fields that hold words of the user's which the design may not have yet. @type {WeakMap<Element, Draft>} */
const drafts = new WeakMap();

/** @param {string} label @param {() => unknown} onclick @param {{primary?: boolean, sign?: string, disabled?: boolean}} looks */
export function button(label, onclick, { primary, sign, disabled } = {}) {
  return h("button", { type: "button", class: primary && "primary", disabled, onclick }, sign && icon(sign), label);
}

/** @param {string} label @param {(files: File[]) => unknown} take @param {{primary?: boolean, sign?: string, multiple?: boolean}} looks */
export function fileButton(label, take, { primary, sign, multiple } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (files.length > 0) take(files);
  };
  const input = h("input.unseen", { type: "file", accept: "image/*,.heic,.heif,.tif,.tiff,.pdf", multiple, onchange });
  return h("label.button", { class: primary && "primary" }, input, sign && icon(sign), label);
}

/** @param {string} text */
export function waiting(text) {
  return h("p.waiting", { role: "status" }, h("span.spinner"), text);
}

/** @param {string} title @param {string} lead */
export function intro(title, lead) {
  return h("div.intro", {}, h("h1", {}, title), h("p.lead", {}, lead));
}

/**
 * Saves when the typing pauses, and is never overwritten while someone types in it.
 * @param {{label: string, value: string, save: (text: string) => Promise<unknown>, rows?: number, hint?: string,
 *   placeholder?: string, faults?: Note[]}} field
 */
export function textField({ label, value, save, rows, hint, placeholder, faults = [] }) {
  /** @param {HTMLInputElement} input */
  const flush = async (input) => {
    const draft = drafts.get(input);
    if (!draft) return;
    clearTimeout(draft.timer);
    if (draft.sent !== input.value.trim()) {
      draft.sent = input.value.trim();
      draft.saved = save(draft.sent);
    }
    const { saved } = draft;
    await saved;
    const typedOn = draft.saved !== saved || draft.sent !== input.value.trim();
    if (typedOn || (document.activeElement === input && document.hasFocus())) return;
    drafts.delete(input);
    redraw();
  };
  const input = h(rows ? "textarea" : "input", {
    type: rows ? null : "text",
    rows,
    placeholder,
    "aria-invalid": worst(faults) === "error",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const draft = drafts.get(target) ?? { sent: value };
      clearTimeout(draft.timer);
      drafts.set(target, Object.assign(draft, { timer: setTimeout(flush, TYPING_PAUSE_MS, target) }));
    },
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => flush(target),
    onblur: (/** @type {{target: HTMLInputElement}} */ { target }) => flush(target),
    after: (/** @type {HTMLInputElement} */ element) => {
      if (!drafts.has(element) && element.value !== value) element.value = value;
    },
  });
  const labelled = h("label", {}, h("span.label", {}, label), input);
  return h("div.field", { key: label }, labelled, hint && h("small", {}, hint), notes(faults));
}

/**
 * One of several, as radio buttons. `look` is "pills", "boxes" or "signs"; signs show only their picture.
 * @template T
 * @param {{label: string, value: T, options: Choice<T>[], pick: (value: T) => unknown, look?: string, more?: Content,
 *   faults?: Note[]}} group
 */
export function choices({ label, value, options, pick, look = "pills", more, faults }) {
  const buttons = options.map((option) =>
    h(
      "label.choice",
      { key: option.value, title: look === "signs" && option.label },
      h("input", { type: "radio", name: label, checked: option.value === value, onchange: () => pick(option.value) }),
      option.picture,
      h("span", { class: look === "signs" && "unseen" }, option.label, option.hint && h("small", {}, option.hint)),
    ),
  );
  // After a refusal the buttons are made anew, or the one that was clicked would stay chosen.
  return fieldGroup(label, h(`div.choices.${look}`, { key: state.refusals }, buttons), more, notes(faults));
}

/** @param {string} label @param {...Content} content */
export function fieldGroup(label, ...content) {
  return h("fieldset.field", { key: label }, h("legend.label", {}, label), content);
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} set @param {string} [hint] */
export function checkbox(label, checked, set, hint) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
  const input = h("input", { key: state.refusals, type: "checkbox", checked, onchange });
  return h("label.check", { key: label }, input, h("span", {}, label, hint && h("small", {}, hint)));
}

/** @param {{label: string, value: number, least: number, most: number, set: (value: number) => unknown}} counter */
export function counter({ label, value, least, most, set }) {
  /** @param {string} sign @param {string} name @param {number} to */
  const key = (sign, name, to) =>
    h(
      "button.round",
      { type: "button", "aria-label": name, disabled: to < least || to > most, onclick: () => set(to) },
      icon(sign),
    );
  return h(
    "div.counter",
    { key: label },
    h("span", {}, label),
    key("minus", say("shell.fewer", { label }), value - 1),
    h("output", { "aria-label": label }, value),
    key("plus", say("shell.more", { label }), value + 1),
  );
}
