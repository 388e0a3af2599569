// Where a box goes when it is dragged, in mm. A rectangle is [x, y, width, height], before it is turned.

const SMALLEST = 0.3;
/** How much of a box stays on the card. */
const KEPT = 2;

/** @param {number[]} point @param {number} degrees */
function turned([x, y], degrees) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Along one axis: its start, middle and end as they are seen. Only the middle, if it stands askew. @param {Pose} pose @param {number} axis */
export function marks({ rect, turn }, axis) {
  const middle = rect[axis] + rect[axis + 2] / 2;
  const half = rect[2 + (turn % 180 ? 1 - axis : axis)] / 2;
  return turn % 90 ? [middle] : [middle - half, middle, middle + half];
}

/** The shortest way from one of the marks to a line. @param {number[]} own @param {number[]} lines @param {number} reach */
function snap(own, lines, reach) {
  const ways = own.flatMap((mark) => lines.map((line) => ({ by: line - mark, line })));
  return ways.filter(({ by }) => Math.abs(by) < reach).sort((a, b) => Math.abs(a.by) - Math.abs(b.by))[0];
}

/** @param {Pose} pose @param {number[]} by @param {Surroundings} around @returns {Pose} */
export function moved(pose, by, { size, lines, reach }) {
  const rect = [...pose.rect];
  const snapped = [0, 1].map((axis) => {
    rect[axis] += by[axis];
    const way = snap(marks({ ...pose, rect }, axis), lines[axis], reach);
    const kept = Math.min(KEPT, rect[axis + 2]);
    rect[axis] = Math.min(size[axis] - kept, Math.max(kept - rect[axis + 2], rect[axis] + (way?.by ?? 0)));
    return way?.line;
  });
  return { ...pose, rect, snapped };
}

/**
 * The side or corner opposite the grip stays where it is.
 * @param {Pose} pose @param {number[]} grip -1, 0 or 1, across and down @param {number[]} by
 * @param {Surroundings} around @param {boolean} inProportion @returns {Pose}
 */
export function resized(pose, grip, by, { size, lines, reach }, inProportion) {
  const { rect, turn } = pose;
  const own = turned(by, -turn);
  const lengths = rect.slice(2);
  const snapped = [0, 1].map((axis) => {
    const seen = turn % 180 ? 1 - axis : axis;
    const outwards = Math.round(turned(axis ? [0, grip[1]] : [grip[0], 0], turn)[seen]);
    const edge = marks(pose, seen)[1 + outwards] + by[seen];
    const way = grip[axis] && turn % 90 === 0 ? snap([edge], lines[seen], reach) : undefined;
    const length = lengths[axis] + grip[axis] * own[axis] + outwards * (way?.by ?? 0);
    lengths[axis] = Math.min(3 * Math.max(...size), Math.max(Math.min(SMALLEST, lengths[axis]), length));
    return way?.line;
  });
  if (inProportion && grip[0] && grip[1]) {
    const leading = Math.abs(own[0]) >= Math.abs(own[1]) ? 0 : 1;
    lengths[1 - leading] = (rect[3 - leading] * lengths[leading]) / rect[2 + leading];
    snapped[1 - leading] = undefined;
  }
  const growth = lengths.map((length, axis) => length - rect[axis + 2]);
  const shift = turned([(grip[0] * growth[0]) / 2, (grip[1] * growth[1]) / 2], turn);
  const [x, y] = [0, 1].map((axis) => rect[axis] + shift[axis] - growth[axis] / 2);
  const onCard = moved({ rect: [x, y, ...lengths], turn }, [0, 0], { size, lines, reach: 0 });
  return { ...onCard, snapped: turn % 180 ? snapped.reverse() : snapped };
}

/** With its top towards the point. It rests at each eighth of a turn. @param {Pose} pose @param {number[]} point @returns {Pose} */
export function facing({ rect }, [x, y], /** @type {boolean} */ rests) {
  const angle = (Math.atan2(x - rect[0] - rect[2] / 2, rect[1] + rect[3] / 2 - y) * 180) / Math.PI;
  const eighth = 45 * Math.round(angle / 45);
  return { rect, turn: Math.round(rests && Math.abs(angle - eighth) < 5 ? eighth : angle) || 0 };
}

/** @param {Pose} one @param {Pose} other */
export function overlap(one, other) {
  return [0, 1].every((axis) => {
    const [a, b] = [one, other].map(({ rect, turn }) => marks({ rect, turn: 90 * Math.round(turn / 90) }, axis));
    return a[0] < b[2] && b[0] < a[2];
  });
}
