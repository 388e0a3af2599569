// Home: one's own designs, the bundled games, and the start of something new.

import { h } from "../dom.js";
import { button, choices, fileInput, guarded, intro } from "../parts/controls.js";
import { showRefusal, toast } from "../parts/dialogs.js";
import { lazyImage } from "../parts/drawings.js";
import { dropTarget } from "../parts/dropping.js";
import { bringCards } from "../parts/from-cards.js";
import { PICTURE, startFromTable, TABLE, TABLES } from "../parts/from-table.js";
import { icon } from "../parts/icons.js";
import { notes } from "../parts/notes.js";
import { ask, inTurn, refresh } from "../server.js";
import { change, link, redraw, say, state } from "../state.js";
import { bring, uploads } from "../uploads.js";
import { discardDrop, finished } from "./finished.js";

/** A spreadsheet, finished cards, or paintings, unless one is `sure` that they are none. @param {File[]} files */
export async function takeAtHome(files, sure = false) {
  const pictures = files.filter(({ name }) => PICTURE.test(name));
  if (state.studio.readOnly) return;
  if (files.some(({ name }) => TABLE.test(name))) return startFromTable(files);
  if (pictures.length === 0) return toast(say("pictures.not-at-home"));
  const { paintings } = await bringCards(pictures, sure || state.route.item ? {} : { unsure: 1 });
  if (paintings) startNew(state.home?.starters ?? [], pictures);
}

/** @param {Home} designs */
export function home({ own, bundled, starters, dropped, removed }) {
  if (state.route.item) return finished(state.route.item);
  const start = h(
    "li.game.new",
    {},
    h(
      "button",
      { type: "button", onclick: () => startNew(starters) },
      h("span.cover", {}, icon("plus")),
      h("h3", {}, say("home.new")),
      h("p", {}, say("home.new-text")),
    ),
  );
  const takeCards = (/** @type {File[]} */ files) => takeAtHome(files, true);
  const fromCards = chooser("cards", say("finished.new"), say("finished.new-text"), takeCards);
  const fromTable = chooser("table", say("table.new"), say("table.new-text"), startFromTable, `${TABLES},image/*`);
  return [
    intro(say("home.title"), say("home.lead")),
    h("h2", {}, say("home.own")),
    h(
      "ul.games",
      {},
      !state.studio.readOnly && [start, fromTable, fromCards],
      dropped.map(begun),
      own.map((design) => game(design, own)),
    ),
    removed.length > 0 && bin(removed),
    bundled.length > 0 && [
      h("h2", {}, say("home.bundled")),
      h(
        "ul.games",
        {},
        bundled.map((design) => game(design, bundled)),
      ),
    ],
    h("p.folder", {}, say("home.folder", { folder: state.studio.folder })),
  ];
}

/** @param {string} sign @param {string} title @param {string} text @param {(files: File[]) => unknown} take @param {string} [accept] */
function chooser(sign, title, text, take, accept) {
  const content = [h("span.cover", {}, icon(sign)), h("h3", {}, title), h("p", {}, text)];
  const target = accept ? {} : dropTarget(sign, take);
  return h("li.game.new", {}, h("label", target, fileInput(take, { multiple: true, accept }), content));
}

/** Finished cards that are no design yet. @param {Home["dropped"][0]} drop */
function begun({ id, title }) {
  const content = [h("span.cover", {}, icon("cards")), h("h3", {}, title), h("p", {}, say("finished.begun"))];
  const label = say("home.remove", { title });
  return h(
    "li.game",
    { key: id },
    h("a", { href: `#/${id}` }, content),
    discarder(label, () => discardDrop(id, title)),
  );
}

/** @param {string} label @param {() => unknown} act */
function discarder(label, act) {
  const properties = { type: "button", "aria-label": label, title: label, onclick: guarded(act) };
  return h("div.discard", {}, h("button.round.quiet", properties, icon("remove")));
}

/** @param {Game} design @param {Game[]} shelf */
function game({ key, title, folder, cover, facts, needs, faulty, place }, shelf) {
  const twins = shelf.filter((other) => other.title === title).length > 1;
  const removable = key.startsWith("own/") && !uploads.some(({ design }) => design === key);
  const label = say("home.remove", { title: twins ? `${title} (${folder})` : title });
  return h(
    "li.game",
    { key },
    h(
      "a",
      { href: link(place, null, key) },
      h("span.cover", {}, cover ? lazyImage(cover, "") : icon("pictures")),
      h("h3", {}, title),
      twins && h("p.twin", {}, say("home.in-folder", { folder })),
      h(
        "p.facts",
        {},
        facts.map((fact) => h("span", {}, fact)),
      ),
      needs && h("p.needs", {}, needs),
      faulty && h("p.faulty", {}, icon("error"), say("home.faulty")),
    ),
    removable && discarder(label, () => remove(key, title)),
  );
}

/** @param {string} key @param {string} title */
async function remove(key, title) {
  const reply = await inTurn(() => ask(`designs/${key}/remove`, {}));
  if (reply.refused) return showRefusal(reply.refused);
  await refresh();
  toast(say("home.removed", { title }), () => restore(reply.name));
}

/** @param {string} name */
async function restore(name) {
  const reply = await ask("restore", { name });
  if (reply.refused) showRefusal(reply.refused);
  change({ toast: null });
  await refresh();
}

/** @param {Home["removed"]} removed */
function bin(removed) {
  const items = removed.map((name) => {
    const back = button(say("home.restore"), () => restore(name), { sign: "undo" });
    return h("li", { key: name }, h("span", {}, name), back);
  });
  return h("details.bin", {}, h("summary", {}, say("home.bin")), h("ul", {}, items));
}

/** @param {Home["starters"]} starters @param {File[]} paintings those that were dropped for it */
function startNew(starters, paintings = []) {
  /** @type {{kind: string, busy: boolean, refused: Note[]}} */
  const form = { kind: starters[0].kind, busy: false, refused: [] };
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    form.busy = true;
    redraw();
    const reply = await ask("designs", { title: new FormData(event.target).get("title"), kind: form.kind });
    Object.assign(form, { busy: !reply.refused, refused: reply.refused ?? [] });
    if (reply.key) bring(reply, paintings);
    if (reply.key) location.hash = link("pictures", null, reply.key);
    redraw();
  };
  /** @param {string} kind */
  const pick = (kind) => {
    form.kind = kind;
  };
  const options = starters.map(({ kind, label, hint }) => ({ value: kind, label, hint }));
  const name = h("input", {
    type: "text",
    name: "title",
    required: true,
    maxlength: 80,
    autocomplete: "off",
    placeholder: say("home.name-example"),
  });
  const content = () =>
    h(
      "form",
      { onsubmit },
      paintings.length > 0 && h("p", {}, say("home.with-dropped", { count: paintings.length })),
      h("div.field", {}, h("label", {}, h("span.label", {}, say("home.name")), name)),
      choices({ label: say("home.kind"), value: form.kind, options, pick, look: "boxes" }),
      notes(form.refused),
      h(
        "p.actions",
        {},
        h("button.primary", { type: "submit", disabled: form.busy }, say("home.start"), icon("right")),
        paintings.length > 0 && button(say("finished.no-paintings"), () => takeAtHome(paintings, true)),
      ),
    );
  change({ dialog: { title: say("home.new"), content } });
}
