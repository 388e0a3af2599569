// Buttons, choices and counters, which look and work alike in every place.

import { h } from "../dom.js";
import { say } from "../state.js";
import { icon } from "./icons.js";

const PICTURES = "image/*,.heic,.heif,.tif,.tiff,.pdf";
/** The buttons whose last click is still being dealt with. @type {WeakSet<EventTarget>} */
const busy = new WeakSet();
/** Whether an arrow key is changing a choice. Its `change` event does not tell. */
let byArrow = false;

/** A listener that acts once on a double click, also if another button has come under the pointer. @param {() => unknown} act */
export function guarded(act) {
  return async (/** @type {MouseEvent & {currentTarget: EventTarget}} */ { detail, currentTarget }) => {
    if (detail > 1 || busy.has(currentTarget)) return;
    busy.add(currentTarget);
    try {
      await act();
    } finally {
      busy.delete(currentTarget);
    }
  };
}

/**
 * Quick clicks count as one, unless it `repeats`.
 * @param {string} label @param {() => unknown} act
 * @param {{primary?: boolean, sign?: string, disabled?: boolean, repeats?: boolean}} looks
 */
export function button(label, act, { primary, sign, disabled, repeats } = {}) {
  const onclick = repeats ? () => act() : guarded(act);
  return h("button", { type: "button", class: primary && "primary", disabled, onclick }, sign && icon(sign), label);
}

/** @param {string} label @param {(files: File[]) => unknown} take @param {{primary?: boolean, sign?: string, multiple?: boolean, accept?: string}} looks */
export function fileButton(label, take, { primary, sign, ...files } = {}) {
  return h("label.button", { class: primary && "primary" }, fileInput(take, files), sign && icon(sign), label);
}

/** It is worked through the label that it stands in. @param {(files: File[]) => unknown} take @param {{multiple?: boolean, accept?: string}} files */
export function fileInput(take, { multiple, accept = PICTURES }) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (files.length > 0) take(files);
  };
  return h("input.unseen", { type: "file", accept, multiple, onchange });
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
 * One of several, as radio buttons. `look` is "pills", "boxes" or "signs"; signs show only their picture.
 * `decide` hears of Enter, the space bar, a click on the chosen one, and of the focus leaving.
 * @template T
 * @param {{label: string, name?: string, value: T, options: Choice<T>[], pick: (value: T, byArrow: boolean) => unknown,
 *   decide?: () => unknown, look?: string, more?: Content}} group
 */
export function choices({ label, name = label, value, options, pick, decide, look = "pills", more }) {
  const buttons = options.map((option) => {
    const checked = option.value === value;
    const onchange = () => pick(option.value, byArrow);
    return h(
      "label.choice",
      { key: option.value, title: look === "signs" && option.label },
      h("input", { type: "radio", name, checked, onchange, onclick: () => checked && decide?.() }),
      option.picture,
      h("span", { class: look === "signs" && "unseen" }, option.label, option.hint && h("small", {}, option.hint)),
    );
  });
  const listeners = {
    onpointerdown: () => {
      byArrow = false;
    },
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => {
      byArrow = key.startsWith("Arrow");
      if (key === "Enter" || key === " ") decide?.();
    },
    // `onfocusout` is no property of an element.
    after: (/** @type {HTMLElement} */ row) => {
      for (const input of row.querySelectorAll("input")) {
        input.onblur = ({ relatedTarget }) => row.contains(/** @type {Node} */ (relatedTarget)) || decide?.();
      }
    },
  };
  return fieldGroup(label, h(`div.choices.${look}`, listeners, buttons), more);
}

/** @param {string} label @param {...Content} content */
export function fieldGroup(label, ...content) {
  return h("fieldset.field", { key: label }, h("legend.label", {}, label), content);
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} set @param {string} [hint] */
export function checkbox(label, checked, set, hint) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
  const input = h("input", { type: "checkbox", checked, onchange });
  return h("label.check", { key: label }, input, h("span", {}, label, hint && h("small", {}, hint)));
}

/**
 * From a value that is none, or out of bounds, either key leads to the nearest that is allowed.
 * @param {{label: string, value: number, least: number, most: number, set: (value: number) => unknown, input?: Content}} counter
 */
export function counter({ label, value, least, most, set, input }) {
  /** @param {string} sign @param {string} name @param {number} by */
  const key = (sign, name, by) => {
    const to = Number.isNaN(value) ? least : Math.max(least, Math.min(most, value + by));
    // A button that is really disabled would lose the focus.
    const properties = { type: "button", "aria-label": name, "aria-disabled": to === value };
    return h("button.round", { ...properties, onclick: () => to === value || set(to) }, icon(sign));
  };
  return h(
    "div.counter",
    { key: label },
    h("span", {}, label),
    key("minus", say("shell.fewer", { label }), -1),
    input ?? h("output", { "aria-label": label }, value),
    key("plus", say("shell.more", { label }), 1),
  );
}
