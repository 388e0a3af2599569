// The one dialog that can be open, and short remarks that go away by themselves.

import { h } from "../dom.js";
import { change, say, state } from "../state.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { notes } from "./notes.js";

const TOAST_MS = 6000;

export function dialog() {
  const open = state.dialog;
  return h(
    "dialog",
    {
      class: open?.wide && "large",
      "aria-labelledby": open && "dialog-title",
      // Closing gives the focus back to where it was, which removing the element would not.
      after: (/** @type {HTMLDialogElement} */ element) =>
        open ? element.open || element.showModal() : element.close(),
      oncancel: closeDialog,
      onclick: (/** @type {Event} */ event) => open?.wide && event.target === event.currentTarget && closeDialog(),
    },
    open &&
      h(
        "div.dialog-body",
        { key: open.title },
        h("h2", { id: "dialog-title" }, open.title),
        open.content(),
        h(
          "button.quiet.close",
          { type: "button", "aria-label": say("shell.close"), onclick: closeDialog },
          icon("close"),
        ),
      ),
  );
}

export function closeDialog() {
  state.dialog?.onclose?.();
  change({ dialog: null });
}

/** @param {string} title @param {(string | false)[]} paragraphs @param {string} yes @returns {Promise<boolean>} */
export function confirmed(title, paragraphs, yes) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      closeDialog();
    };
    const content = () => [
      paragraphs.map((text) => text && h("p", {}, text)),
      h("p.actions", {}, button(yes, agree, { primary: true }), button(say("shell.cancel"), closeDialog)),
    ];
    change({ dialog: { title, content, onclose: () => resolve(false) } });
  });
}

/** @param {Note[]} refused */
export function showRefusal(refused) {
  const content = () => [
    notes(refused),
    h("p.actions", {}, button(say("shell.understood"), closeDialog, { primary: true })),
  ];
  change({ dialog: { title: say("shell.refused"), content } });
}

/** With `undo` it has a button that takes back what it tells of. @param {string} text @param {() => unknown} [undo] */
export function toast(text, undo) {
  const shown = { text, undo };
  change({ toast: shown });
  setTimeout(() => state.toast === shown && change({ toast: null }), undo ? 2 * TOAST_MS : TOAST_MS);
}

/** The button on a remark must not come to take back a later edit. */
export function withdrawUndo() {
  if (state.toast?.undo) change({ toast: null });
}
