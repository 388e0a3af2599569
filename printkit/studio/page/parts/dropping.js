// Places to drop files on. The innermost one takes them.

import { redraw } from "../state.js";

/** The name of the one that files are held over. @type {string | null} */
let over = null;

/** @param {string | null} name */
function hover(name) {
  if (over === name) return;
  over = name;
  redraw();
}

/** The properties that make an element one. @param {string} name @param {(files: File[], event: DragEvent) => unknown} take */
export function dropTarget(name, take) {
  /** @param {(event: DragEvent) => unknown} listener @returns {(event: DragEvent) => void} */
  const ofFiles = (listener) => (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    listener(event);
  };
  return {
    "data-over": over === name,
    ondragover: ofFiles(() => hover(name)),
    ondragleave: ofFiles(() => hover(null)),
    ondrop: ofFiles(async (event) => {
      hover(null);
      const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
      const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
      const found = dropped.map(({ entry, file }) => (entry?.isDirectory ? filesIn(entry) : (file ?? [])));
      const files = (await Promise.all(found)).flat();
      if (files.length > 0) take(files, event);
    }),
  };
}

/** A dropped folder stands for the files in it. @param {any} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [Object.assign(file, { path: entry.fullPath.slice(1) })];
  }
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}
