/** Once a direction counts, it lasts until the stick is this much of the way back, so that it can't flutter. */
const RELEASE_SHARE = 0.8;

/** The inputs that are down on a gamepad, named as the bindings name them. `deadZone` is from 0 to 1. */
export function inputsDown(
  pad: Pick<Gamepad, 'buttons' | 'axes'>,
  deadZone: number,
  before: ReadonlySet<string>,
): Set<string> {
  const down = new Set(pad.buttons.flatMap(({ pressed }, index) => (pressed ? `b${index}` : [])));
  for (let axis = 0; axis < pad.axes.length; axis += 2) {
    // A stick gives one direction at a time, so that a slanted push sideways drops nothing.
    const strongest = [axis, axis + 1]
      .map((index) => {
        const tilt = pad.axes.at(index) ?? 0;
        const name = `a${index}${tilt < 0 ? '-' : '+'}`;
        return { name, strength: Math.abs(tilt) / (before.has(name) ? RELEASE_SHARE : 1) };
      })
      .reduce((a, b) => (b.strength > a.strength ? b : a));
    if (strongest.strength > deadZone) down.add(strongest.name);
  }
  return down;
}
