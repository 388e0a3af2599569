// Picture cards side by side, and the frame around one that is being worked on.

import { h } from "../dom.js";
import { link, say, state } from "../state.js";
import { face, showLarge } from "./drawings.js";
import { icon } from "./icons.js";
import { worst } from "./notes.js";

/** The ids as the overview had them. "Next card" goes by these, so that it skips none when two swap places. @type {string[]} */
let lastOverview = [];

/** @param {View} view */
export function allCards(view) {
  return view.sets.flatMap((set) => set.cards);
}

/** @param {Card} card */
export function nameOf(card) {
  return card.fields.title || say("cards.untitled");
}

/** @param {Card} card */
export function cardFace(card) {
  return face(card.front, say("cards.front", { title: nameOf(card) }));
}

/** @param {Card} card @param {Note[]} faults @param {string} place */
export function tile(card, faults, place) {
  const level = worst(faults);
  const first = faults.find((note) => note.level === level);
  return h(
    "li.tile",
    {
      key: card.id,
      class: [level, card.waiting && "vacant", card.front.width > card.front.height && "across"]
        .filter(Boolean)
        .join(" "),
    },
    h(
      "a",
      { href: link(place, card.id) },
      h("span.stand", {}, cardFace(card)),
      level && h("span.mark", {}, icon(level), say(`cards.${level}`)),
      h(
        "span.caption",
        {},
        card.waiting ? say("cards.waiting") : nameOf(card),
        card.standIn && h("small", {}, say("cards.stand-in")),
      ),
    ),
    first && h("p.remark", {}, first.message),
  );
}

/** @param {View} view @param {(set: CardSet) => Content} tiles */
export function bySet(view, tiles) {
  lastOverview = allCards(view).map(({ id }) => id);
  return view.sets.map((set) =>
    h("section.set", { key: set.name }, view.sets.length > 1 && h("h2", {}, set.title), h("ul.tiles", {}, tiles(set))),
  );
}

/** The way back to all cards, and on to the neighbours. @param {Card[]} cards @param {Card} card @param {string} all */
export function pager(cards, card, all, title = nameOf(card)) {
  const { place } = state.route;
  const rank = (/** @type {Card} */ { id }) => lastOverview.indexOf(id);
  const round = cards.every((each) => rank(each) >= 0) ? [...cards].sort((a, b) => rank(a) - rank(b)) : cards;
  const index = round.indexOf(card);
  /** @param {Card | undefined} other @param {string} name @param {Content} content */
  const to = (other, name, content) =>
    other && h("a.button", { key: name, href: link(place, other.id), "aria-label": name }, content);
  return h(
    "div.pager",
    {},
    h("a.button.quiet", { href: link(place) }, icon("left"), all),
    h("h1", {}, title),
    h("span.position", {}, say("cards.position", { number: cards.indexOf(card) + 1, total: cards.length })),
    to(round[index - 1], say("cards.previous"), icon("left")),
    to(round[index + 1], say("cards.next"), [h("span.wide", {}, say("cards.next")), icon("right")]),
  );
}

/** The card as large as fits, and larger still with its back on a click. @param {Card} card */
export function largeCard(card) {
  const { front, back } = card;
  return h(
    "button.large-card",
    { type: "button", onclick: () => showLarge(nameOf(card), front, back) },
    cardFace(card),
    h("span.enlarge", {}, icon("enlarge"), say("cards.enlarge")),
  );
}

/** Links between the sets of a series, which an address tells by their number. @param {View} view @param {number} number */
export function setTabs(view, number) {
  const tabs = view.sets.map((set, index) =>
    h("a.button", { href: link(state.route.place, `${index}`), "aria-current": index === number && "true" }, set.title),
  );
  return view.sets.length > 1 && h("nav.actions", { "aria-label": say("set.sets") }, tabs);
}

/** @param {View} view */
export function chosenSet(view) {
  return Math.max(0, Math.min(Math.floor(Number(state.route.item)) || 0, view.sets.length - 1));
}
