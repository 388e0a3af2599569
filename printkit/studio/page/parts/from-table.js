// A spreadsheet that is dropped or chosen becomes a game, together with the pictures that come with it.

import { h } from "../dom.js";
import { ask } from "../server.js";
import { change, link, redraw, say, state } from "../state.js";
import { pathOf, upload } from "../uploads.js";
import { button, checkbox, choices, fileButton, waiting } from "./controls.js";
import { closeDialog, showRefusal, toast } from "./dialogs.js";
import { dropTarget } from "./dropping.js";

export const TABLES = ".csv,.tsv,.xlsx,.ods";
export const TABLE = /^(?!~\$).*\.(csv|tsv|xlsx|ods)$/i;
export const PICTURE = /\.(jpe?g|jpe|jfif|png|tiff?|webp|hei[cf]|avif|gif|bmp|svg|pdf)$/i;

/** @param {File[]} files */
export function startFromTable(files) {
  const tables = files.filter(({ name }) => TABLE.test(name));
  const pictures = files.filter(({ name }) => PICTURE.test(name));
  if (tables.length === 0) return toast(say("table.none"));
  if (tables.length === 1) return start(tables[0], pictures, {});
  const options = tables.map((table) => ({ value: table, label: pathOf(table) }));
  let [value] = tables;
  const pick = (/** @type {File} */ table) => {
    value = table;
  };
  question(() => [choices({ label: say("table.which"), value, options, pick }), go(() => start(value, pictures, {}))]);
}

/** @param {() => Content} content */
function question(content) {
  change({ dialog: { title: say("table.new"), content } });
}

/** @param {() => unknown} act */
function go(act, disabled = false) {
  return h("p.actions", {}, button(say("home.start"), act, { primary: true, disabled }));
}

/**
 * The pictures that do not fit into one request follow one by one.
 * @param {File} table @param {File[]} pictures @param {{sheets?: string[], awaits?: boolean}} answers @returns {Promise<void>}
 */
async function start(table, pictures, answers) {
  question(() => waiting(say("table.reading", { name: table.name })));
  let room = state.studio.largestUpload - 2 ** 22;
  const sent = [table, ...pictures].filter(({ size }) => {
    room -= size;
    return room >= 0;
  });
  if (sent.length === 0) return question(() => h("p", {}, say("table.too-large", { name: table.name })));
  const listed = JSON.stringify({ ...answers, files: sent.map((file) => ({ name: pathOf(file), size: file.size })) });
  const reply = await ask("designs/from-table", new File([listed, "\n", ...sent], table.name));
  if (reply.refused) return showRefusal(reply.refused);
  if (reply.sheets) return chooseSheets(reply.sheets, (sheets) => start(table, pictures, { sheets }));
  if (reply.lacksPictures) {
    const bring = (/** @type {File[]} */ more) => start(table, [...pictures, ...more], answers);
    const goOn = (/** @type {boolean} */ awaits) => () => start(table, pictures, { ...answers, awaits });
    const choose = fileButton(say("pictures.choose"), bring, { primary: true, multiple: true });
    const buttons = [choose, button(say("table.later"), goOn(true)), button(say("table.without"), goOn(false))];
    return question(() =>
      h("div", dropTarget("table", bring), h("p", {}, say("table.lacks")), h("p.actions", {}, buttons)),
    );
  }
  for (const file of pictures.filter(({ name }) => !reply.taken.includes(name))) upload(reply, "add", file, {});
  const said = () => [
    reply.said.map((/** @type {string} */ text) => h("p.said", { class: text.startsWith(" ") && "detail" }, text)),
    h("p.actions", {}, button(say("shell.understood"), closeDialog, { primary: true })),
  ];
  // Arriving at a place closes the dialog.
  addEventListener("hashchange", () => question(said), { once: true });
  location.hash = link("cards", null, reply.key);
}

/** @param {string[]} names @param {(chosen: string[]) => unknown} take */
function chooseSheets(names, take) {
  let chosen = [names[0]];
  const box = (/** @type {string} */ name) =>
    checkbox(name, chosen.includes(name), (on) => {
      chosen = names.filter((each) => (each === name ? on : chosen.includes(each)));
      redraw();
    });
  question(() => [h("p", {}, say("table.sheets")), names.map(box), go(() => take(chosen), chosen.length === 0)]);
}
