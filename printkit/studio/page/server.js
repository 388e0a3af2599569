// Asking the server, and hearing from it when a folder has changed.

import { change, link, redraw, routeOf, say, state } from "./state.js";

/**
 * With a body it is a POST. It never throws: what went wrong comes as `refused`.
 * @param {string} path
 * @param {object | File} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, body) {
  const sent = body && { method: "POST", body: body instanceof File ? body : JSON.stringify(body) };
  try {
    return await (await fetch(path, sent)).json();
  } catch {
    return refusal("no-answer", say("shell.no-answer"), say("shell.no-answer-hint"));
  }
}

/** @param {string} code @param {string} message @param {string} hint @returns {{refused: Note[]}} */
export function refusal(code, message, hint) {
  return { refused: [{ level: "error", code, message, hint, key: null, where: null }] };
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

/** Fetch what the route shows. An answer that a later one has overtaken is dropped. */
async function refresh() {
  const { design } = state.route;
  const turn = ++latest;
  const reply = await ask(design ? ofDesign("view") : "home");
  if (turn !== latest || reply.refused) return;
  if (design) show(reply);
  else change({ home: reply });
}

/** Fetch it only if the server has announced another state than the one that is shown. */
export function catchUp() {
  const stamp = announced;
  announced = "";
  if (stamp && stamp !== (state.route.design ? state.view : state.home)?.stamp) refresh();
}

/** @param {View} view */
export function show(view) {
  if (view.key !== state.route.design) return;
  latest++;
  // A card gets another id with another picture or other corners, and the page stays with it.
  const [before, now] = [state.view, view].map(
    (each) => each?.sets.flatMap((set) => set.cards.map(({ id }) => id)) ?? [],
  );
  const { place, item } = state.route;
  const successor = item !== null && !now.includes(item) && before.length === now.length && now[before.indexOf(item)];
  if (successor && !before.includes(successor)) history.replaceState(null, "", link(place, successor));
  change({ view, route: successor ? routeOf(location.hash) : state.route });
}

/** Follow the folder of the route. A hidden tab lets go, since a browser has only six connections for all its tabs. */
export function follow() {
  events?.close();
  if (state.connection === "ended" || (document.hidden && (state.view ?? state.home))) return;
  const source = new EventSource(state.route.design ? ofDesign("events") : "events");
  events = source;
  source.onmessage = ({ data }) => {
    const lost = state.connection === "lost";
    if (lost) change({ connection: "open", connections: state.connections + 1 });
    announced = data;
    if (lost) refresh();
    else if (!state.saving) catchUp();
  };
  source.onerror = () => {
    source.close();
    if (state.connection === "ended") return;
    change({ connection: "lost" });
    setTimeout(() => events === source && follow(), 1000);
  };
}
