export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The nearest of `things` that way from `start`. Straight ahead is nearer than off to one side. */
export function nextAlong([right, down], start, things, positionOf) {
  const [fromX, fromY] = positionOf(start);
  const ahead = things.flatMap((thing) => {
    const [x, y] = positionOf(thing);
    const along = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return along >= 1 ? [{ thing, cost: along + 2 * aside }] : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.thing;
}
