"use strict";

// A designer's words only ever enter the page as text nodes.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// The browser's own lazy loading looks so far ahead that each save would draw all the sheets.
const inSight = new IntersectionObserver((entries) => {
  for (const { isIntersecting, target } of entries) {
    if (isIntersecting) target.querySelector("img").src ||= target.href;
  }
}, { rootMargin: "200px" });

function drawing(view, { drawing, size, lines }, alt) {
  const address = `drawing/${view}/${drawing}.svg`;
  const rects = lines.flatMap(Object.entries).map(
    ([kind, [x, y, width, height, rx]]) => shape("rect", { class: kind, x, y, width, height, rx }));
  const link = element("a", { className: "drawing", href: address, target: "_blank" },
    element("img", { alt }),
    shape("svg", { viewBox: `0 0 ${size[0]} ${size[1]}` }, ...rects));
  link.style.aspectRatio = `${size[0]} / ${size[1]}`;
  inSight.observe(link);
  return link;
}

function note({ level, file, row, message, hint }) {
  const where = [file, row && `row ${row}`].filter(Boolean).join(", ");
  return element("p", { className: `finding ${level}` },
    element("b", {}, where ? `${where}: ` : ""), message, element("small", {}, hint));
}

function showView({ view, cards, parts }) {
  inSight.disconnect();
  document.querySelector("#cards").replaceChildren(...cards.map((card) => element("figure", { id: `piece-${card.id}` },
    element("div", { className: "sides" },
      ...card.sides.map((side, index) => drawing(view, side, `${card.label}, ${index ? "back" : "front"}`))),
    element("figcaption", {}, card.label, element("small", {}, card.count > 1 ? `${card.count} cards` : card.id)),
    element("div", { className: "notes" }))));
  document.querySelector("#sheets").replaceChildren(...parts.flatMap(({ name, pages }) => [
    element("h3", {}, name),
    element("div", { className: "pages" }, ...pages.map((page, index) => drawing(view, page, `${name}, page ${index + 1}`))),
  ]));
}

function showFindings({ findings, cards, stale }) {
  const belongs = (finding, card) => finding.row !== null && finding.row === card.row && finding.file === card.file;
  document.querySelectorAll("#cards .notes").forEach((notes, index) =>
    notes.replaceChildren(...findings.filter((finding) => belongs(finding, cards[index])).map(note)));
  // An error is shown at the top too, since its card may be far down the page.
  const general = findings.filter((finding) => finding.level === "error" || !cards.some((card) => belongs(finding, card)));
  document.querySelector("#findings").replaceChildren(...general.map(note));
  const tally = ["error", "warning"]
    .map((level) => [level, findings.filter((finding) => finding.level === level).length])
    .filter(([, count]) => count)
    .map(([level, count]) => `${count} ${level}${count > 1 ? "s" : ""}`);
  document.querySelector("#status").textContent =
    (tally.join(", ") || "Ready to build") + (stale ? ". These are the last good cards." : ".");
}

async function follow() {
  let shown = {};
  for (;;) {
    let state;
    try {
      state = await (await fetch(`state?${shown.version}`)).json();
    } catch {
      document.querySelector("#status").textContent = "printkit preview has stopped. Start it again to go on.";
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    if (state.view !== shown.view) showView(state);
    showFindings(state);
    document.title = document.querySelector("h1").textContent = state.title;
    shown = state;
  }
}

follow();
