// The code that a script can start from.
import type { Script } from '../../../../engine/script';
import type { System } from '../../../../engine/system';
import { MATCH_SYSTEMS } from '../../../../modes/match/match';
import { MATCH_CATALOGUE } from '../../../../rulesets/match-catalogue';
import { SYSTEMS } from '../../../../rulesets/system-catalogue';

const OURS = import.meta.glob<string>(['/src/systems/**/*.ts', '!**/pegs/*'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const FILES = import.meta.glob<string>('/examples/scripts/*.ts', { eager: true, query: '?raw', import: 'default' });

export const sourceOf = ({ name, ofMatch }: System): string =>
  OURS[`/${(ofMatch ? MATCH_CATALOGUE : SYSTEMS).fileOf(name) ?? ''}`];

const OF_MATCHES = Object.entries(OURS).filter(
  ([path]) => path.includes('/match/') && !MATCH_SYSTEMS.some((system) => sourceOf(system) === OURS[path]),
);

const ALL = [...Object.entries(FILES), ...OF_MATCHES].map(([path, source]): Script & { about: string } => ({
  name: path.replace(/.*\/|\.ts$/g, ''),
  about: /description: '(.*)'/.exec(source)?.[1] ?? '',
  source,
}));

export const [FIRST] = ALL.filter(({ name }) => name === 'breeze');
export const [FIRST_OF_MATCH] = ALL.filter(({ name }) => name === 'bounty');
export const EXAMPLES = ALL.filter((example) => example !== FIRST && example !== FIRST_OF_MATCH);
