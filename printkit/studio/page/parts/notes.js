// Findings, shown where they can be mended.

import { h } from "../dom.js";
import { icon } from "./icons.js";

/** @param {Note[] | null | undefined} list */
export function notes(list) {
  return list?.map(({ level, where, message, hint }) =>
    h(
      "div.note",
      { class: level },
      icon(level),
      h("p", {}, where && h("b", {}, `${where}: `), message, hint && h("small", {}, hint)),
    ),
  );
}

/** @param {Note[]} list @param {...string} keys */
export function notesAt(list, ...keys) {
  return list.filter((note) => note.key !== null && keys.includes(note.key));
}

/** @param {Note[]} list @param {...string} keys */
export function notesBesides(list, ...keys) {
  return list.filter((note) => note.key === null || !keys.includes(note.key));
}

/** @param {Note[]} list */
export function worst(list) {
  return list.some((note) => note.level === "error") ? "error" : list.length > 0 ? "warning" : null;
}
