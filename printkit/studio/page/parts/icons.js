// The page's own small signs. Those that are printed on cards come from the server.

import { h } from "../dom.js";

/** @type {Record<string, string>} */
export const OUTLINES = {
  pictures: "M4 5h16v14H4zM4 16l5-5 4 4 3-3 4 4M15.5 8.5h.01",
  cards: "M9 3h10v15H9zM6 7l-2.5.7 3.5 13.3 7-1.9",
  set: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
  layout: "M6 3h12v18H6zM9 6h6v6H9zM9 15h6M9 18h3",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 13h10v8H7z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  quit: "M12 3v9M7 6.5a8 8 0 1 0 10 0",
  left: "M14 5l-7 7 7 7",
  right: "M10 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3h.01",
  error: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V13M12 16.3h.01",
  "turn-left": "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
  "turn-right": "M20 4v5h-5M19.5 9a8 8 0 1 0 .3 5",
  swap: "M16 3l4 4-4 4M20 7H6M8 13l-4 4 4 4M4 17h14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  brush: "M20 4c-4 1-8 5-10 9l2 2c4-2 7-7 8-11zM8 15c-3 0-2 4-4 5 4 1 7 0 6-3",
  enlarge: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M10.5 8v5M8 10.5h5",
  file: "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
  table: "M4 5h16v14H4zM4 9.5h16M4 14.2h16M10 5v14",
  save: "M12 4v11M7 10.5l5 5 5-5M4 19.5h16",
  type: "M5 7V5h14v2M12 5v14M9 19h6",
  box: "M4 6h16v12H4z",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.2 6-.7z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  forward: "M12 15V4M8 8l4-4 4 4M4 20h16",
  backward: "M12 9v11M8 16l4 4 4-4M4 4h16",
  "align-left": "M4 6h16M4 12h9M4 18h13",
  "align-centre": "M4 6h16M8 12h8M6 18h12",
  "align-right": "M4 6h16M11 12h9M7 18h13",
  "align-justify": "M4 6h16M4 12h16M4 18h16",
  "valign-top": "M4 3h16v18H4zM8 7.5h8",
  "valign-middle": "M4 3h16v18H4zM8 12h8",
  "valign-bottom": "M4 3h16v18H4zM8 16.5h8",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @param {string} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: OUTLINES[name] }));
}
