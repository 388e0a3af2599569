// Home: one's own designs, the bundled games, and the start of something new.

import { h } from "../dom.js";
import { choices, intro } from "../parts/controls.js";
import { lazyImage } from "../parts/drawings.js";
import { icon } from "../parts/icons.js";
import { notes } from "../parts/notes.js";
import { ask } from "../server.js";
import { change, link, redraw, say, state } from "../state.js";

/** @param {Home} designs */
export function home({ own, bundled }) {
  const start = h(
    "li.game.new",
    {},
    h(
      "button",
      { type: "button", onclick: startNew },
      h("span.cover", {}, icon("plus")),
      h("h3", {}, say("home.new")),
      h("p", {}, say("home.new-text")),
    ),
  );
  return [
    intro(say("home.title"), say("home.lead")),
    h("h2", {}, say("home.own")),
    h("ul.games", {}, !state.studio.readOnly && start, own.map(game)),
    bundled.length > 0 && [h("h2", {}, say("home.bundled")), h("ul.games", {}, bundled.map(game))],
    h("p.folder", {}, say("home.folder", { folder: state.studio.folder })),
  ];
}

/** @param {Game} design */
function game({ key, title, cover, facts, needs, faulty, place }) {
  return h(
    "li.game",
    { key },
    h(
      "a",
      { href: link(place, null, key) },
      h("span.cover", {}, cover ? lazyImage(cover, "") : icon("pictures")),
      h("h3", {}, title),
      h(
        "p.facts",
        {},
        facts.map((fact) => h("span", {}, fact)),
      ),
      needs && h("p.needs", {}, needs),
      faulty && h("p.faulty", {}, icon("error"), say("home.faulty")),
    ),
  );
}

function startNew() {
  /** @type {{kind: string, busy: boolean, refused: Note[]}} */
  const form = { kind: "expansion", busy: false, refused: [] };
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    form.busy = true;
    redraw();
    const reply = await ask("designs", { title: new FormData(event.target).get("title"), kind: form.kind });
    Object.assign(form, { busy: false, refused: reply.refused ?? [] });
    if (reply.key) location.hash = link("pictures", null, reply.key);
    redraw();
  };
  /** @param {string} kind */
  const pick = (kind) => {
    form.kind = kind;
  };
  const options = [
    { value: "expansion", label: say("home.expansion"), hint: say("home.expansion-text") },
    { value: "goldige-ziffer", label: say("home.game"), hint: say("home.game-text") },
  ];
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
      h("div.field", {}, h("label", {}, h("span.label", {}, say("home.name")), name)),
      choices({ label: say("home.kind"), value: form.kind, options, pick, look: "boxes" }),
      notes(form.refused),
      h(
        "p.actions",
        {},
        h("button.primary", { type: "submit", disabled: form.busy }, say("home.start"), icon("right")),
      ),
    );
  change({ dialog: { title: say("home.new"), content } });
}
