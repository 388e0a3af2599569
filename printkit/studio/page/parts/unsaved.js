// Saying what the design does not have yet and why, and trying again when that may help.

import { h } from "../dom.js";
import { discard, drafts, overrule, save, shown, theirs } from "../drafts.js";
import { needsUpgrade, upgraded } from "../edits.js";
import { inTurn, passes } from "../server.js";
import { change, link, redraw, say, state } from "../state.js";
import { abandon, brought, resume, uploads } from "../uploads.js";
import { button, waiting } from "./controls.js";
import { icon } from "./icons.js";
import { notes } from "./notes.js";

const RETRY_MS = 3000;

export function allSaved() {
  return drafts.size + uploads.length + state.saving === 0;
}

function refusedDrafts() {
  return [...drafts.values()].filter(({ reply }) => reply);
}

/** The word in the header. @param {boolean} quiet whether nothing is said while all is saved */
export function savedOrNot(quiet) {
  if (refusedDrafts().length > 0 || uploads.some(({ reply }) => reply)) {
    const label = say("unsaved.short");
    const properties = { type: "button", "aria-label": label, onclick: showUnsaved };
    return h("button.quiet.saved.not", properties, icon("warning"), h("span.wide", {}, label));
  }
  if (allSaved()) return !quiet && h("span.saved.wide", {}, icon("tick"), say("shell.saved"));
  const undecided = [...drafts.values()].some((draft) => draft.undecided);
  return h("span.saved.wide", {}, undecided ? say("unsaved.short") : say("shell.saving"));
}

function showUnsaved() {
  const content = () => (allSaved() ? h("p", {}, say("shell.quit-saved")) : unsavedList());
  change({ dialog: { title: say("unsaved.title"), content } });
}

/** Also those whose card or design is no longer there, so that their words can still be copied. */
export function unsavedList() {
  const items = refusedDrafts().map(({ slot, to }) => {
    const { card, set, side } = slot.owner;
    const ofCard = ["corners", "light"].includes(slot.field) ? "pictures" : "cards";
    const place = side !== undefined ? "layout" : card === undefined ? "set" : ofCard;
    return h(
      "div.field",
      { key: slot.id },
      h("a", { href: link(place, card ?? set ?? side ?? null, slot.design) }, `${slot.title}: ${slot.label}`),
      theirs(slot) === undefined && h("p.typed", {}, to),
      whyUnsaved(slot),
    );
  });
  return [items, filesOnTheirWay()];
}

/** What stands at a field whose value the design does not have. @param {Slot} slot @param {(value: string) => string} worded */
export function whyUnsaved(slot, worded = (value) => value) {
  const [other, own, reply] = [theirs(slot), shown(slot), drafts.get(slot.id)?.reply];
  if (other === undefined) return reply && refused(say("unsaved.field"), slot.design, reply, () => discard(slot));
  /** @param {string} name @param {string} value @param {string} label @param {() => void} take */
  const side = (name, value, label, take) =>
    h(
      "div.side",
      {},
      h("p.typed", {}, h("small", {}, name), worded(value) || say("unsaved.empty")),
      button(label, take),
    );
  return h(
    "div.note.warning.unsaved.conflict",
    // The cursor stays in the field, since leaving it would answer the question.
    { role: "alert", onmousedown: (/** @type {Event} */ event) => event.preventDefault() },
    icon("warning"),
    h(
      "div",
      {},
      h("p", {}, h("b", {}, say("unsaved.conflict"))),
      side(say("unsaved.theirs"), other, say("unsaved.take-theirs"), () => discard(slot)),
      side(drafts.has(slot.id) ? say("unsaved.yours") : say("unsaved.before"), own, say("unsaved.keep-yours"), () =>
        overrule(slot, other, own),
      ),
    ),
  );
}

/** @param {string} title @param {string} design @param {Edited} reply @param {() => void} giveUp */
function refused(title, design, reply, giveUp) {
  const old = needsUpgrade(reply);
  const upgrade = async () => (await inTurn(() => upgraded(design, reply))) && retry(needsUpgrade);
  const reasons = old
    ? h("p", {}, say("upgrade.needed"))
    : reply.refused?.map(({ message, hint }) =>
        h("p", {}, message, h("small", {}, passes(reply) ? say("unsaved.by-itself") : hint)),
      );
  return h(
    "div.note.warning.unsaved",
    { role: "alert" },
    icon("warning"),
    h(
      "div",
      {},
      h("p", {}, h("b", {}, title)),
      reasons,
      h("p.actions", {}, old && button(say("upgrade.go"), upgrade), button(say("unsaved.discard"), giveUp)),
    ),
  );
}

export function filesOnTheirWay() {
  const held = uploads.flatMap(({ design, reply }) => {
    const own = uploads.filter((each) => each.design === design);
    const title = say("unsaved.files", { count: own.length, names: own.map(({ file }) => file.name).join(", ") });
    return reply ? refused(title, design, reply, () => abandon(own)) : [];
  });
  return held.length > 0 ? held : uploads.length > 0 && waiting(say("pictures.bringing", { count: uploads.length }));
}

/** It stays, in any place, until it has been read. */
export function fileFaults() {
  const dismiss = () => {
    brought.notes = [];
    redraw();
  };
  return (
    brought.notes.length > 0 &&
    h("div.general.brought", {}, notes(brought.notes), h("p.actions", {}, button(say("shell.understood"), dismiss)))
  );
}

/** @param {(reply: Edited) => boolean} worthIt */
function retry(worthIt) {
  if (state.connection !== "open") return;
  for (const draft of drafts.values()) if (draft.reply && !draft.due && worthIt(draft.reply)) save(draft);
  for (const each of uploads) if (each.reply && worthIt(each.reply)) resume(each);
}

let seen = "";

/** Whatever was refused may be taken once the folder or the connection is new. */
export function retryIfChanged() {
  const now = [state.view?.key, state.view?.files, state.view?.held, state.connections].join();
  if (now !== seen) retry(() => true);
  seen = now;
}

// The page hears only of the design that is open.
setInterval(
  () => retry((reply) => passes(reply) && !(state.view?.held && reply.view?.key === state.view.key)),
  RETRY_MS,
);
