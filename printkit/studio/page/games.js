// A game's own controls and places, which `games/NAME/index.js` gives. It is loaded with the first design that names it.

import { redraw } from "./state.js";

/** @type {Map<string | null, GameModule | null>} */
const games = new Map([[null, { controls: {}, places: {} }]]);

/** Null while it is on its way. @param {View} view */
export function gameOf({ game }) {
  if (!games.has(game)) load(game);
  return games.get(game) ?? null;
}

/** @param {string | null} name */
async function load(name) {
  games.set(name, null);
  /** @type {GameModule} */
  const game = await import(`./games/${name}/index.js`);
  const styled = (game.styles ?? []).map(
    (file) =>
      new Promise((onload) => {
        const sheet = { rel: "stylesheet", href: `page/games/${name}/${file}`, onload, onerror: onload };
        document.head.append(Object.assign(document.createElement("link"), sheet));
      }),
  );
  await Promise.all(styled);
  games.set(name, game);
  redraw();
}
