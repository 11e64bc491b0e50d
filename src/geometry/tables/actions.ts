// The standard actions, with what they are called and what gives them until the player says otherwise.

export const STEERING_KEYS = {
  left: { label: 'Move left', key: ['ArrowLeft'], button: ['b14', 'a0-'] },
  right: { label: 'Move right', key: ['ArrowRight'], button: ['b15', 'a0+'] },
  'rotate-cw': { label: 'Turn clockwise', key: ['ArrowUp', 'KeyX'], button: ['b1'] },
  'rotate-ccw': { label: 'Turn anticlockwise', key: ['KeyZ'], button: ['b0'] },
  'rotate-180': { label: 'Half turn', key: ['KeyA'], button: ['b3'] },
  'soft-drop': { label: 'Soft drop', key: ['ArrowDown'], button: ['b13', 'a1+'] },
  'hard-drop': { label: 'Hard drop', key: ['Space'], button: ['b12'] },
};

export const STANDARD_KEYS = {
  ...STEERING_KEYS,
  hold: { label: 'Hold', key: ['KeyC', 'ShiftLeft'], button: ['b4', 'b5'] },
};

/** For a soft drop that a tap does little for. */
export const HELD_SOFT_DROP = { ...STEERING_KEYS['soft-drop'], isHeld: true };

export type Action = keyof typeof STANDARD_KEYS;

export const ACTIONS = Object.keys(STANDARD_KEYS) as readonly Action[];

export const isAction = (name: string): name is Action => Object.hasOwn(STANDARD_KEYS, name);

/** The quarter turns clockwise that each action makes. */
export const TURNS = { 'rotate-cw': 1, 'rotate-180': 2, 'rotate-ccw': 3 } as const;

/** The value of a hard drop that wakes a game which has stood still. It is no slip, however soon in the game's own time. */
export const AFTER_A_WAIT = 2;
