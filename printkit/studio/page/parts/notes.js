// Findings, shown where they can be mended.

import { h } from "../dom.js";
import { icon } from "./icons.js";

/** @param {Note[] | null | undefined} list @param {(note: Note) => Content} [more] */
export function notes(list, more) {
  return list?.map((note) => {
    const { level, where, message, hint } = note;
    const text = h("p", {}, where && h("b", {}, `${where}: `), message, hint && h("small", {}, hint), more?.(note));
    return h("div.note", { class: level }, icon(level), text);
  });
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
