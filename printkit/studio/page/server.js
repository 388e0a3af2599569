// Asking the server, and hearing from it when a folder has changed.

import { change, redraw, say, state } from "./state.js";

const PASSING = ["no-answer", "open-elsewhere"];

/**
 * With a body it is a POST. It never throws: what went wrong comes as `refused`.
 * @param {string} path
 * @param {object | File} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, body) {
  const sent = body && { method: "POST", body: body instanceof File ? body : JSON.stringify(body) };
  try {
    const response = await fetch(path, sent);
    if (response.ok) return await response.json();
    return refusal("not-taken", say("shell.not-taken"), say("shell.not-taken-hint"));
  } catch {
    return refusal("no-answer", say("shell.no-answer"), say("shell.no-answer-hint"));
  }
}

/** @param {string} code @param {string} message @param {string} hint @returns {{refused: Note[]}} */
export function refusal(code, message, hint) {
  return { refused: [{ level: "error", code, message, hint, key: null, set: null, where: null }] };
}

/** Whether it was refused for a reason that goes away without another edit. @param {Edited} reply */
export function passes(reply) {
  return PASSING.includes(reply.refused?.[0].code ?? "");
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Edits go out one after the other. @template T @param {() => T | Promise<T>} task @returns {Promise<T>} */
export function inTurn(task) {
  change({ saving: state.saving + 1 });
  const done = queue.then(task).finally(() => {
    change({ saving: state.saving - 1 });
    // Changes that were announced while the edits were under way have not been fetched.
    if (!state.saving) catchUp();
  });
  queue = done.catch(() => {});
  return done;
}

/** @param {string} design @param {string} action @param {object} values @param {File} [file] @returns {Promise<Edited>} */
export async function sendEdit(design, action, values, file) {
  const query = file ? `?${new URLSearchParams({ values: JSON.stringify(values) })}` : "";
  const reply = await ask(`designs/${design}/edits/${action}${query}`, file ?? values);
  if (reply.view) show(reply.view);
  return reply;
}

/** @param {string} what @param {Record<string, any>} query */
export function ofDesign(what, query = {}) {
  return `designs/${state.route.design}/${what}?${new URLSearchParams(query)}`;
}

/**
 * A question that a place may put each time that it is drawn. It goes to the server only when it, the design or the
 * connection is new, and the last answer about this design stays until the next has come.
 * @template T
 * @returns {(what: string, query?: Record<string, any>) => Answer<T>}
 */
export function standingQuestion() {
  let asked = "";
  let design = state.route.design;
  /** @type {Answer<T>} */
  let answer = { value: null, refused: null, pending: true };
  return (what, query) => {
    const path = ofDesign(what, query);
    const question = [path, state.view?.files, state.connections].join();
    if (question === asked) return answer;
    answer = { value: design === state.route.design ? answer.value : null, refused: null, pending: true };
    asked = question;
    design = state.route.design;
    ask(path).then((reply) => {
      if (question !== asked) return;
      answer = { value: reply.refused ? null : reply, refused: reply.refused ?? null, pending: false };
      redraw();
    });
    return answer;
  };
}

/** @type {EventSource | null} */
let events = null;
let latest = 0;
let announced = "";
/** The turn of the answer that is on its way. Announcements wait for it, or a slow one would be overtaken for ever. */
let awaited = 0;

let holds = 0;

/** Nothing is fetched until the function that it gives is called, so that nothing moves under a dragging hand. */
export function holdNews() {
  holds++;
  return () => {
    holds--;
    if (!state.saving) catchUp();
  };
}

/** Fetch what the route shows. An answer that a later one has overtaken is dropped. */
export async function refresh() {
  const { design } = state.route;
  const turn = ++latest;
  awaited = turn;
  const reply = await ask(design ? ofDesign("view") : "home");
  if (turn === latest && !reply.refused) {
    if (design) show(reply);
    else change({ home: reply });
  }
  if (awaited !== turn) return;
  awaited = 0;
  if (!state.saving) catchUp();
}

/** Fetch it only if the server has announced another state than the one that is shown. */
function catchUp() {
  if (holds > 0) return;
  const stamp = announced;
  announced = "";
  if (stamp && stamp !== (state.route.design ? state.view : state.home)?.stamp) refresh();
}

/** @param {View} view */
function show(view) {
  if (view.key !== state.route.design) return;
  latest++;
  change({ view });
}

/** Follow the folder of the route. A hidden tab lets go, since a browser has only six connections for all its tabs. */
export function follow() {
  events?.close();
  awaited = 0;
  if (state.connection === "ended" || (document.hidden && (state.view ?? state.home))) return;
  const source = new EventSource(state.route.design ? ofDesign("events") : "events");
  events = source;
  source.onmessage = ({ data }) => {
    const lost = state.connection === "lost";
    if (lost) change({ connection: "open", connections: state.connections + 1 });
    announced = data;
    if (lost) refresh();
    else if (!state.saving && !awaited) catchUp();
  };
  source.onerror = () => {
    source.close();
    if (state.connection === "ended") return;
    change({ connection: "lost" });
    setTimeout(() => events === source && follow(), 1000);
  };
}
