// Following a pointer from its press to its release, whatever is redrawn under it meanwhile.

/** A click with an unsteady hand moves nothing. */
const LEAST_PIXELS = 4;

/**
 * `end` gets the release, or nothing if the pointer has not moved or Escape was pressed.
 * @param {PointerEvent} press @param {(event: PointerEvent) => void} move @param {(event?: PointerEvent) => void} end
 */
export function drag(press, move, end) {
  const following = new AbortController();
  let hasMoved = false;
  /** @param {PointerEvent} [event] */
  const finish = (event) => {
    following.abort();
    end(hasMoved ? event : undefined);
  };
  /** @param {string} name @param {(event: any) => unknown} listener */
  const on = (name, listener) => addEventListener(name, listener, { signal: following.signal, capture: true });
  on("pointermove", (event) => {
    if (event.pointerId !== press.pointerId) return;
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= LEAST_PIXELS;
    if (hasMoved) move(event);
  });
  on("pointerup", (event) => event.pointerId === press.pointerId && finish(event));
  on("pointercancel", () => finish());
  on("hashchange", () => finish());
  on("keydown", ({ key }) => key === "Escape" && finish());
}
