// Cards side by side, and the frame around one that is being worked on.

import { h } from "../dom.js";
import { offers } from "../edits.js";
import { link, say, state } from "../state.js";
import { bring } from "../uploads.js";
import { face, showLarge } from "./drawings.js";
import { dropTarget } from "./dropping.js";
import { icon } from "./icons.js";
import { worst } from "./notes.js";

/** The ids as the overview had them. "Next card" goes by these, so that it skips none when two swap places. @type {string[]} */
let lastOverview = [];

/** @param {View} view */
export function allCards(view) {
  return view.sets.flatMap((set) => set.cards);
}

/** What is typed may take a row out of a part, and it then stays open under its own id. @param {View} view */
export function openCard(view) {
  const { place, item } = state.route;
  const cards = ["pictures", "cards"].includes(place) ? allCards(view) : [];
  return cards.find(({ id }) => id === item) ?? cards.find(({ row }) => item?.startsWith(`${row}.`));
}

/** Sets of one title are told apart by their place in the series. @param {View} view @param {CardSet} set */
export function setTitle(view, set) {
  const twin = view.sets.some((other) => other !== set && other.title === set.title);
  return twin ? say("set.numbered", { title: set.title, number: view.sets.indexOf(set) + 1 }) : set.title;
}

/** @param {Card} card */
export function nameOf(card) {
  return card.title || say("cards.untitled");
}

/** @param {Card} card */
export function cardFace(card) {
  return card.front ? face(card.front, say("cards.front", { title: nameOf(card) })) : h("span.face.stand-in");
}

/** @param {View} view @param {Card} card @param {Note[]} faults @param {string} place */
export function tile(view, card, faults, place) {
  const level = worst(faults);
  const free = (card.waiting || card.painted || card.finished) && offers(view, "add");
  const first = faults.find((note) => note.level === level);
  return h(
    "li.tile",
    {
      key: card.id,
      ...(free && dropTarget(card.id, (files) => bring(view, files, card.finished && files[1] ? undefined : card))),
      class: [level, card.waiting && "vacant", card.front && card.front.width > card.front.height && "across"]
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
        (card.copies ?? 1) !== 1 && h("small", {}, say("cards.times", { count: card.copies ?? 1 })),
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
    h(
      "section.set",
      { key: set.name },
      (view.sets.length > 1 || !!set.count) && h("h2", {}, setTitle(view, set), aboutSet(set)),
      h("ul.tiles", {}, tiles(set)),
    ),
  );
}

/** @param {CardSet} set */
function aboutSet({ count, unchecked }) {
  const checking = !!unchecked && ` · ${say("cards.checking")}`;
  return !!count && h("small", {}, say("cards.pieces", { count }), checking);
}

/** The way back to all cards, and on to the neighbours. @param {Card[]} cards @param {Card} card @param {string} all */
export function pager(cards, card, all, title = nameOf(card)) {
  const { place } = state.route;
  const ranks = new Map(lastOverview.map((id, index) => [id, index]));
  const rank = (/** @type {Card} */ { id }) => ranks.get(id) ?? -1;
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
  if (!front) return h("div.large-card", {}, cardFace(card));
  return h(
    "button.large-card",
    { type: "button", onclick: () => showLarge(nameOf(card), front, back) },
    cardFace(card),
    h("span.enlarge", {}, icon("enlarge"), say("cards.enlarge")),
  );
}

/** Links between the sets of a series. @param {View} view @param {number} number */
export function setTabs(view, number) {
  const tabs = view.sets.map((set, index) =>
    h(
      "a.button",
      { href: link(state.route.place, set.name), "aria-current": index === number && "true" },
      setTitle(view, set),
    ),
  );
  return view.sets.length > 1 && h("nav.actions", { "aria-label": say("set.sets") }, tabs);
}

/** @param {View} view */
export function chosenSet(view) {
  return Math.max(
    0,
    view.sets.findIndex(({ name }) => name === state.route.item),
  );
}
