// Each name is a file in src/systems/pegs. A level stores its list by these names too.

export const REMOVALS = { together: 'fade-together', 'in-turn': 'fade-in-turn' };

/** A game of Pegs. The systems of the level's goal follow these. */
export const pegSystems = (removal: keyof typeof REMOVALS): string[] => [
  'cannon',
  'bucket', // before physics, whose step then takes it where it is going
  'physics',
  'light',
  'zombie',
  'ka-boom',
  'confusion', // after the other two, which look for a peg where it was hit
  'spooky', // before drain, which would have the ball otherwise
  'drain',
  'unstick',
  'shot', // after all that takes balls away
  REMOVALS[removal],
  'peg-points', // after all that takes pegs away
  'peg-render',
  'last-peg',
];
