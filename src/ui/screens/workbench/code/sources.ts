// The code that a script can start from.
import type { Script } from '../../../../engine/script';
import type { System } from '../../../../engine/system';
import { SYSTEMS } from '../../../../rulesets/system-catalogue';

const OURS = import.meta.glob<string>(['/src/systems/**/*.ts', '!**/{pegs,match}/*'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const FILES = import.meta.glob<string>('/examples/scripts/*.ts', { eager: true, query: '?raw', import: 'default' });

export const sourceOf = ({ name }: System): string => OURS[`/${SYSTEMS.fileOf(name) ?? ''}`];

const ALL = Object.entries(FILES).map(([path, source]): Script & { about: string } => ({
  name: path.replace(/.*\/|\.ts$/g, ''),
  about: /description: '(.*)'/.exec(source)?.[1] ?? '',
  source,
}));

export const [FIRST] = ALL.filter(({ name }) => name === 'breeze');
export const EXAMPLES = ALL.filter((example) => example !== FIRST);
