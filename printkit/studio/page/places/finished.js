// Finished cards that were dropped: the grid over their pages, each front beside its back, and what can be corrected.

import { h } from "../dom.js";
import { button, checkbox, choices, counter, fileButton, waiting } from "../parts/controls.js";
import { confirmed, showRefusal, toast } from "../parts/dialogs.js";
import { face, lazyImage } from "../parts/drawings.js";
import { bringCards } from "../parts/from-cards.js";
import { firstGrid, gridEditor, outlines, toTop } from "../parts/grid.js";
import { notes } from "../parts/notes.js";
import { ask, inTurn, passes, refresh } from "../server.js";
import { link, redraw, say, state } from "../state.js";

/** @type {Map<string, OpenDrop>} */
const drops = new Map();
/** The page that was left out with its other side. Whoever clicks it next has not seen that yet, and wants it gone. */
let justWent = { id: "", until: 0 };

// Corrections that still wait for their turn must outlive the page.
addEventListener("pagehide", () => {
  for (const { id, sent, unsent } of drops.values()) {
    const changes = { ...sent, ...unsent };
    if (Object.keys(changes).length > 0) navigator.sendBeacon("dropped", JSON.stringify({ drop: id, changes }));
  }
});

/** @param {string} id */
export function finished(id) {
  const drop = drops.get(id) ?? { id, found: null, unsent: {}, sent: null, refused: null, seen: "" };
  drops.set(id, drop);
  follow(drop);
  const { found } = drop;
  if (drop.gone) {
    return [h("p.lead", {}, say("finished.gone")), h("a.button.primary", { href: "#/" }, say("places.home"))];
  }
  if (!found) return notes(drop.refused) ?? waiting(say("finished.searching"));
  const chosen = { ...found.choices, ...drop.sent, ...drop.unsent };
  /** @param {Corrections} changes */
  const choose = (changes) => {
    Object.assign(drop.unsent, changes);
    send(drop);
    redraw();
  };
  const title = h("h1", {}, found.title);
  if (chosen.draft) return [title, notes(drop.refused), gridEditor(chosen.draft, found, choose)];
  const count = found.cards.reduce((sum, card) => sum + (chosen[card.id] ?? card.copies), 0);
  const awaited = Object.keys({ ...drop.sent, ...drop.unsent });
  const searching = !!drop.sent && (awaited.length === 0 || awaited.some((key) => !key.startsWith("card")));
  const hasPages = found.pages.length === 0 || found.pages.some(({ id }) => chosen[id] !== false);
  return [
    h("div.intro", {}, title, h("p", {}, found.said.join(" "))),
    notes([...(drop.refused ?? []), ...(hasPages ? found.faults : [])]),
    h(
      "div.found",
      { inert: drop.making },
      found.pages.length > 0 && pages(found, chosen, choose),
      backs(found, chosen, choose),
      found.cards.length > 0 && h("h2", {}, say("finished.cards")),
      h(
        "ul.found-cards",
        {},
        found.cards.map((card) => pair(card, chosen[card.id] ?? card.copies, found.limits.copies, choose)),
      ),
    ),
    (count > 0 || searching) &&
      h(
        "div.go",
        {},
        searching || drop.making
          ? waiting(drop.making ? say("finished.making") : say("finished.searching"))
          : [
              h("b", {}, say("finished.count", { count })),
              button(say("finished.go"), () => start(drop), { primary: true, sign: "print" }),
            ],
      ),
  ];
}

/** Home hears when another tab changes them, and when the studio is back. @param {OpenDrop} drop */
function follow(drop) {
  const stamp = state.home?.dropped.find(({ id }) => id === drop.id)?.stamp;
  const now = `${stamp} ${state.connections}`;
  if (drop.sent || drop.making || drop.seen === now) return;
  drop.seen = now;
  if (!stamp || stamp !== drop.found?.stamp || drop.refused) send(drop);
}

/** What is chosen while it waits for an answer goes out together afterwards. @param {OpenDrop} drop */
async function send(drop) {
  if (drop.sent) return;
  const changes = drop.unsent;
  Object.assign(drop, { sent: changes, unsent: {} });
  const asking = () => ask("dropped", { drop: drop.id, changes });
  drop.answer = Object.keys(changes).length > 0 ? inTurn(asking) : asking();
  const reply = await drop.answer;
  Object.assign(drop, { sent: null, refused: reply.refused ?? null, gone: reply.gone });
  if (reply.stamp) drop.found = reply;
  if (passes(reply)) drop.unsent = { ...changes, ...drop.unsent };
  else if (Object.keys(drop.unsent).length > 0) send(drop);
  redraw();
}

/** @param {OpenDrop} drop */
async function start(drop) {
  drop.making = true;
  redraw();
  // Copies that were set a moment ago are still on their way.
  if (drop.refused) send(drop);
  while (drop.sent) await drop.answer;
  const reply = await inTurn(() => ask("dropped/start", { drop: drop.id, stamp: drop.found?.stamp }));
  if (reply.key && state.route.item === drop.id) location.replace(link("print", null, reply.key));
  if (reply.key) return drops.delete(drop.id);
  Object.assign(drop, { making: false, gone: reply.gone, found: reply.stamp ? reply : drop.found });
  if (reply.refused) showRefusal(reply.refused);
  else if (reply.stamp) toast(say("finished.changed"));
  redraw();
}

/** @param {string} id @param {string} title */
export async function discardDrop(id, title) {
  if (!(await confirmed(say("home.remove", { title }), [say("finished.discard-text")], say("finished.discard"))))
    return;
  const reply = await ask("dropped/discard", { drop: id });
  if (reply.refused) showRefusal(reply.refused);
  await refresh();
}

/** @param {Dropped} found @param {Corrections} chosen @param {(changes: Corrections) => unknown} choose */
function pages(found, chosen, choose) {
  const sheets = found.pages.map((page) => {
    const [fronts, behind] = [
      found.cards.filter(({ front }) => front.page === page.id),
      found.cards.filter(({ back }) => back?.page === page.id),
    ];
    const cuts = [...fronts.map(({ front }) => front.rect), ...behind.map(({ back }) => back?.rect)].flatMap((rect) =>
      rect ? [rect] : [],
    );
    const others = new Set(
      [...fronts.map(({ back }) => back?.page), ...behind.map(({ front }) => front.page)].filter(Boolean),
    );
    return {
      page,
      cuts,
      others,
      holds:
        fronts.length > 0 ? say("finished.fronts") : cuts.length > 0 ? say("finished.backs") : say("finished.nothing"),
    };
  });
  const items = sheets.map(({ page, cuts, others, holds }, index) => {
    // A sheet goes with both its sides, or the following ones would get each other's backs.
    const twin = sheets.find((each) => others.size === 1 && others.has(each.page.id) && each.others.size === 1);
    const set = (/** @type {boolean} */ on) => {
      if (on && justWent.id === page.id && performance.now() < justWent.until) return redraw();
      // From when they are left out until they have been searched again, only this tells that two belong together.
      const other = twin?.page.id ?? found.choices[`twin ${page.id}`] ?? chosen[`twin ${page.id}`];
      if (!on) justWent = { id: other, until: performance.now() + 1000 };
      const both = other ? [page.id, other] : [page.id];
      const changes = both.flatMap((id, at) => [
        [id, on ? null : false],
        [`twin ${id}`, on ? null : (both[1 - at] ?? null)],
      ]);
      // The pages that remain may be too few to tell their backs by.
      const known = !on && twin && (chosen.backs ?? "auto") === "auto" && { backs: found.backsFound };
      choose({ ...Object.fromEntries(changes), ...known });
    };
    const on = chosen[page.id] !== false;
    return h(
      "li",
      { key: page.id, class: !on && "left-out", style: { "--shape": `${page.width / page.height}` } },
      h(
        "span.page-face",
        {},
        lazyImage(page.src, ""),
        h(
          "svg",
          { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
          on && outlines(cuts, page),
        ),
      ),
      checkbox(say("finished.page", { number: index + 1 }), on, set, on ? holds : say("finished.left-out")),
    );
  });
  const draw = () => {
    const kept = sheets.filter(({ page }) => chosen[page.id] !== false);
    const fullest = kept.sort((one, other) => other.cuts.length - one.cuts.length)[0] ?? sheets[0];
    const first = firstGrid(fullest.page, fullest.cuts, sheets.indexOf(fullest));
    choose({ draft: chosen.grid ?? first });
    toTop();
  };
  const lacks = found.faults.some(({ code }) => code === "unclear-grid");
  return [
    h(
      "div.actions.heading",
      {},
      h("h2", {}, say("finished.pages")),
      button(lacks ? say("grid.draw") : say("grid.correct"), draw, { primary: lacks, sign: "table" }),
      chosen.grid && button(say("grid.forget"), () => choose({ grid: null }), { sign: "undo" }),
    ),
    h("ul.source-pages", {}, items),
  ];
}

/** @param {Dropped} found @param {Corrections} chosen @param {(changes: Corrections) => unknown} choose */
function backs(found, chosen, choose) {
  const ways = [
    "auto",
    ...(found.pages.length > 0 ? ["duplex", "tumble", "last", "fold"] : []),
    "none",
    ...(found.hasBack ? ["picture"] : []),
  ];
  const options = ways.map((value) => ({ value, label: say(`backs.${value}`) }));
  const own = fileButton(say("finished.own-back"), (files) => bringCards(files, { back: 1 }), { sign: "pictures" });
  const pick = (/** @type {string} */ value) => choose({ backs: value });
  const asks =
    found.faults.some(({ code }) => code === "unclear-backs") ||
    !!chosen.backs ||
    found.cards.some(({ back }) => !back);
  return h(
    "details.panel.backs",
    { open: asks },
    h("summary", {}, say("finished.where-backs")),
    choices({
      label: say("finished.where-backs"),
      value: chosen.backs ?? "auto",
      options,
      pick,
      more: h("p.actions", {}, own),
    }),
  );
}

/** @param {FoundCard} card @param {number} copies @param {number} most @param {(changes: Corrections) => unknown} choose */
function pair({ id, name, width, height, front, back }, copies, most, choose) {
  const drawn = (/** @type {FoundSide} */ { src }) => ({ src, width, height, radius: 2, lines: [] });
  const set = (/** @type {number} */ value) => choose({ [id]: value });
  return h(
    "li",
    { key: id, class: copies === 0 && "left-out", style: { "--shape": `${width / height}` } },
    h(
      "div.both",
      {},
      face(drawn(front), say("cards.front", { title: name })),
      back ? face(drawn(back), say("cards.back", { title: name })) : h("span.no-back", {}, say("finished.no-back")),
    ),
    counter({ label: name, value: copies, least: 0, most, set }),
  );
}
