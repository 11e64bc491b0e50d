import type { Mode } from './mode';

const modeFiles = import.meta.glob<Mode>('../*.ts', { eager: true, import: 'default' });

/** Every file in the modes folder, by its mode's name. */
export const MODES: ReadonlyMap<string, Mode> = new Map(Object.values(modeFiles).map((mode) => [mode.name, mode]));
