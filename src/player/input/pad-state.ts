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

/** A trigger passes the middle in a moment. An axis that stays there for this many polls is a stick's. */
const POLLS_AT_CENTRE = 30;

/** A pad with no standard mapping has triggers and hats among its axes, which rest at one end. */
export class RestingAxes {
  /** By axis: the side that it was first seen on, and for how many polls it has been in the middle. */
  private readonly rests: { side: number; centredPolls: number }[];

  constructor({ mapping, axes }: Pick<Gamepad, 'mapping' | 'axes'>) {
    this.rests = mapping === 'standard' ? [] : axes.map((tilt) => ({ side: sideOf(tilt), centredPolls: 0 }));
  }

  /** The axes of one poll, with those on their resting side as 0. */
  leaveOut(axes: readonly number[]): number[] {
    return axes.map((tilt, index) => {
      const rest = this.rests.at(index);
      if (!rest?.side) return tilt;
      rest.centredPolls = sideOf(tilt) === 0 ? rest.centredPolls + 1 : 0;
      if (rest.centredPolls >= POLLS_AT_CENTRE) rest.side = 0;
      return tilt * rest.side > 0 ? 0 : tilt;
    });
  }
}

const sideOf = (tilt: number): number => (Math.abs(tilt) < 0.3 ? 0 : Math.sign(tilt));
