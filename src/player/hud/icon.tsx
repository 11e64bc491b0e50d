import type { JSX } from 'preact';

/** Strokes in a 24 × 24 box. */
const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  'soft-drop': 'M5 9l7 7 7-7',
  'hard-drop': 'M12 3v12M6 10l6 6 6-6M5 21h14',
  'rotate-cw': 'M19 15a7.5 7.5 0 1 1-.5-7M19.5 3.5v5h-5',
  'rotate-ccw': 'M5 15a7.5 7.5 0 1 0 .5-7M4.5 3.5v5h5',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  up: 'M5 15l7-7 7 7',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  hint: 'M10 21h4M9.5 17v-2.5a6 6 0 1 1 5 0V17z',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  back: 'M6 5v14M19 6v12l-9-6z',
  forward: 'M18 5v14M5 6v12l9-6z',
  sound: 'M4 9v6h3l5 4V5L7 9zM16 9a4.5 4.5 0 0 1 0 6M18.8 6a8.5 8.5 0 0 1 0 12',
  muted: 'M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  close: 'M6 6l12 12M18 6L6 18',
  pin: 'M12 15v6M8 3h8M9.5 3v6L6 15h12l-3.5-6V3',
  delete: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
};

export type IconName = keyof typeof ICONS;

export const hasIcon = (name: string): name is IconName => name in ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
