// What was typed or picked, from then until the design has it. A draft outlasts a refusal, a reload and a stopped printkit.

import { undoable } from "./edits.js";
import { withdrawUndo } from "./parts/dialogs.js";
import { inTurn, sendEdit } from "./server.js";
import { forget, keep, keptNames, recalled, redraw, state } from "./state.js";

export const TYPING_PAUSE_MS = 450;

/** By the id of their slot. @type {Map<string, Draft>} */
export const drafts = new Map();
/**
 * The text field that has the cursor keeps what it shows, and what the design had when it came to show that.
 * @type {{id: string, slot: Slot, from: string, text: string, view: View | null} | null}
 */
let cursor = null;
/** What edits that are under way will make of the view. @type {Set<(view: View) => View>} */
export const foreseen = new Set();

/** While the design cannot take what is being typed, the last view that could stays, and so does the field. */
export function shownView() {
  const view = state.view && [...foreseen].reduce((before, edited) => edited(before), state.view);
  if (!cursor) return view;
  if (view?.editable && holderOf(view, cursor.slot.owner)) cursor.view = view;
  return cursor.view;
}

/** Studios of other folders may have had this address before. */
function prefix() {
  return `draft ${JSON.stringify(state.studio.folder)} `;
}

/** @param {View | null | undefined} view @param {Owner} owner */
function cardOf(view, owner) {
  return owner.card ? view?.sets.flatMap((set) => set.cards).find((card) => card.id === owner.card) : undefined;
}

/** What has the owner's values. @param {View | null | undefined} view @param {Owner} owner */
function holderOf(view, owner) {
  if (owner.card !== undefined) return cardOf(view, owner);
  if (owner.set !== undefined) return view?.sets.find(({ name }) => name === owner.set);
  if (owner.side === undefined) return view;
  const side = view?.sides.find(({ id }) => id === owner.side);
  return owner.box === undefined ? side : side?.boxes?.find(({ id }) => id === owner.box);
}

/** One cell or key of a design or a layout. @param {View} view @param {Owner} owner @param {string} field @param {string} label @returns {Slot} */
export function slotOf(view, owner, field, label) {
  const id = prefix() + JSON.stringify([view.key, owner.card ?? owner.box, owner.set ?? owner.side, field]);
  const card = cardOf(view, owner);
  return { id, design: view.key, title: [view.title, card?.title].filter(Boolean).join(", "), owner, field, label };
}

/** What the design has. @param {Slot} slot @param {View | null | undefined} view */
export function stored({ owner, field }, view = shownView()) {
  return holderOf(view, owner)?.values[field] ?? "";
}

/** What its control shows. A saved text that was carried on elsewhere has lost nothing, and follows. @param {Slot} slot */
export function shown(slot) {
  if (cursor?.id === slot.id && cursor.from && stored(slot).includes(cursor.from)) followOwnEdit(cursor.view);
  return drafts.get(slot.id)?.to ?? (cursor?.id === slot.id ? cursor.text : stored(slot));
}

/**
 * It is saved after the pause, or with null when `saveDrafts` is next called.
 * @param {Slot} slot @param {string} to @param {number | null} pause @param {boolean} isNudge whether its numbers mean "so much further"
 */
export function propose(slot, to, pause = 0, isNudge = false) {
  const draft = drafts.get(slot.id) ?? {
    slot,
    from: cursor?.id === slot.id ? cursor.from : stored(slot),
    to,
    sent: [],
  };
  clearTimeout(draft.timer);
  Object.assign(draft, { to, due: true, undecided: pause === null, isNudge: isNudge && draft.isNudge !== false });
  store(draft);
  withdrawUndo();
  if (pause) draft.timer = setTimeout(save, pause, draft);
  else if (pause === 0) save(draft);
}

/** Without waiting for their pauses to end. */
export function saveDrafts() {
  for (const draft of drafts.values()) if (draft.due) save(draft);
}

/** @param {Slot} slot */
export function enter(slot) {
  cursor = { id: slot.id, slot, from: stored(slot), text: shown(slot), view: shownView() };
}

/** @param {Slot} slot */
export function isTypedIn(slot) {
  return cursor?.id === slot.id;
}

export function leave() {
  cursor = null;
  saveDrafts();
  redraw();
}

/** What the user has just done to the design is no conflict with the field that has the cursor. @param {View | null} view */
export function followOwnEdit(view) {
  if (cursor?.slot.design !== view?.key || !cursor || drafts.has(cursor.id) || !holderOf(view, cursor.slot.owner))
    return;
  const now = stored(cursor.slot, view);
  if (now !== cursor.from) Object.assign(cursor, { from: now, text: now });
}

/** Nor with what she did before its answer came. @param {View} before as she saw it @param {View} after */
export function rebase(before, after) {
  for (const draft of drafts.values()) {
    const [was, now] = [before, after].map((view) => stored(draft.slot, view));
    const isHers = draft.slot.design === after.key && !draft.reply && draft.from === was;
    if (!isHers || now === was || !holderOf(after, draft.slot.owner)) continue;
    const [from, onto, to] = [was, now, draft.to].map((text) => text.split(" ").map(Number));
    if (draft.isNudge) draft.to = to.map((mm, at) => Math.round(100 * (mm - from[at] + onto[at])) / 100).join(" ");
    store(Object.assign(draft, { from: now }));
  }
  followOwnEdit(after);
}

/** The design's value, if it has changed under a draft or under the cursor. @param {Slot} slot */
export function theirs(slot) {
  const draft = drafts.get(slot.id);
  if (draft) return draft.reply?.conflict?.theirs;
  return cursor?.id === slot.id && cursor.from !== stored(slot) ? stored(slot) : undefined;
}

/** @param {Slot} slot @param {string} from the other value, which the user has seen @param {string} to */
export function overrule(slot, from, to) {
  discard(slot);
  store({ slot, from, to, sent: [] });
  propose(slot, to);
}

/** @param {Slot} slot */
export function discard(slot) {
  remove(slot.id);
  if (cursor?.id === slot.id) Object.assign(cursor, { from: stored(slot), text: stored(slot) });
}

/** @param {Draft} draft */
export function save(draft) {
  clearTimeout(draft.timer);
  Object.assign(draft, { due: false, undecided: false });
  if (!draft.queued) inTurn(() => send(draft));
  draft.queued = true;
}

/** @param {Draft} draft @returns {Promise<void>} */
async function send(draft) {
  const { slot, from, to } = draft;
  draft.queued = false;
  if (drafts.get(slot.id) !== draft || draft.undecided) return;
  const value = to.trim();
  if (value === from && draft.sent.length === 0) return settle(draft, to, from);
  const unanswered = draft.sent;
  store(Object.assign(draft, { sent: [...new Set([...unanswered, value])] }));
  const reply = await sendEdit(slot.design, slot.owner.side === undefined ? "change" : "change-box", {
    changes: [{ ...slot.owner, field: slot.field, from, to: value }],
  });
  if (drafts.get(slot.id) !== draft) return;
  if (!reply.refused) {
    if (reply.said) undoable(reply.said);
    return settle(draft, to, stored(slot, reply.view));
  }
  // An earlier try was written, and only its answer was lost.
  if (reply.conflict && unanswered.includes(reply.conflict.theirs)) {
    return send(Object.assign(draft, { from: reply.conflict.theirs, sent: [] }));
  }
  store(Object.assign(draft, { reply, sent: reply.view ? unanswered : draft.sent }));
}

/** @param {Draft} draft @param {string} text what was saved @param {string} from the same, as the design spells it */
function settle(draft, text, from) {
  if (cursor?.id === draft.slot.id) Object.assign(cursor, { from, text });
  if (draft.to === text) remove(draft.slot.id);
  else store(Object.assign(draft, { from, sent: [], reply: undefined }));
}

/** @param {Draft} draft */
function store(draft) {
  const { slot, from, to, sent } = draft;
  drafts.set(slot.id, draft);
  keep(slot.id, { slot, from, to, sent });
  redraw();
}

/** @param {string} id */
function remove(id) {
  // Another tab may have put its own draft of this field there since.
  if (/** @type {Partial<Draft>} */ (recalled(id, {})).to === drafts.get(id)?.to) forget(id);
  drafts.delete(id);
  redraw();
}

/** Takes up those that an earlier page has left. */
export function resumeDrafts() {
  for (const id of keptNames().filter((name) => name.startsWith(prefix()))) {
    const draft = /** @type {Draft} */ (recalled(id, {}));
    drafts.set(id, draft);
    save(draft);
  }
  // Another tab has saved or discarded the same draft.
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key && oldValue && !newValue && drafts.get(key)?.to === JSON.parse(oldValue).to) remove(key);
  });
}
