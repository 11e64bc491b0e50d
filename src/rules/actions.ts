export const ACTIONS = [
  'left',
  'right',
  'rotate-cw',
  'rotate-ccw',
  'rotate-180',
  'soft-drop',
  'hard-drop',
  'hold',
] as const;

export type Action = (typeof ACTIONS)[number];

export const isAction = (name: string): name is Action => ACTIONS.some((action) => action === name);
