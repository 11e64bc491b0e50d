// Writes docs/systems.md from what the code declares. Run it with `npm run docs`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRunnableDevEnvironment, resolveConfig } from 'vite';

const config = await resolveConfig({ configFile: false, logLevel: 'warn', resolve: { tsconfigPaths: true } }, 'serve');
const environment = createRunnableDevEnvironment('ssr', config, { hot: false, runnerOptions: { hmr: false } });
await environment.init();
const load = (path) => environment.runner.import(path);
const { SYSTEMS, inGroups } = await load('./src/rulesets/system-catalogue.ts');
const { PEG_SYSTEMS } = await load('./src/rulesets/peg-catalogue.ts');
const { MATCH_CATALOGUE } = await load('./src/rulesets/match-catalogue.ts');
const { MODES } = await load('./src/modes/catalogue.ts');
const { RANDOMIZERS, ROTATIONS } = await load('./src/pieces/catalogue.ts');
const { HANDLING_PARAMS } = await load('./src/components/handling.ts');
const { FILE_FORMATS } = await load('./src/formats/reading/any-file.ts');
const { tagOf, versionOf } = await load('./src/formats/reading/versions.ts');
const { plainName } = await load('./src/engine/own-name.ts');

const RULESETS = 'src/modes/rulesets';
const INTRO = `# Systems

\`npm run docs\` writes this page from the code: the modes and other tables first, and then each system with its parameters.
A parameter's default is followed by what else it may be. The Workbench shows each system's source.`;

const code = (value) => `\`${value}\``;
const list = (things, describe) => Array.from(things, (thing) => `- ${describe(thing)}`).join('\n');
const named = (things) => list(things, ({ name, description }) => `${code(name)}: ${description}`);

function describeParam([name, { default: usual, unit, min, max, words = [], choices = [], description }]) {
  const others = [min !== undefined && `${min}–${max}`, ...[...words, ...choices].filter((choice) => choice !== usual)];
  const range = others.filter(Boolean).join(', ');
  return [code(name), `${usual}${unit ? ` ${unit}` : ''}${range && ` (${range})`}.`, description]
    .filter(Boolean)
    .join(' ');
}

function describeSystem(system) {
  const uses = [
    ['Stands in for', system.standsInFor ? [system.standsInFor] : []],
    ['Takes', system.actions],
    ['Shows', Object.keys(system.stats)],
    ['Sends', system.emits],
  ]
    .filter(([, things]) => things.length > 0)
    .map(([verb, things]) => `${verb} ${things.map((thing) => code(plainName(thing.name ?? thing))).join(', ')}.`);
  return [
    `### ${system.name}`,
    [system.description, ...(system.phase === 'frame' ? ['It only draws.'] : []), ...uses].join(' '),
    list(Object.entries(system.params), describeParam),
  ];
}

const describeFormat = (format) =>
  `${code(tagOf(format))}, version ${versionOf(format)}: ${format.maxBytes / 1e6} MB, and ${format.maxValues.toLocaleString('en')} values.`;

const rulesets = readdirSync(RULESETS)
  .filter((file) => file.endsWith('.json'))
  .map((file) => JSON.parse(readFileSync(`${RULESETS}/${file}`, 'utf8')));
const byName = [...SYSTEMS.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
const groups = [...inGroups(byName), ['Match', [...MATCH_CATALOGUE.values()]], ['Pegs', [...PEG_SYSTEMS.values()]]];
const page = [
  INTRO,
  ['## Modes', named(MODES.values())],
  ['## Rulesets', named(rulesets)],
  ['## Rotations', named(ROTATIONS.values())],
  ['## Randomizers', named(RANDOMIZERS.values())],
  ['## Handling', list(Object.entries(HANDLING_PARAMS), describeParam)],
  [
    '## Files',
    'The most that each may hold. Values are counted as commas and opening brackets.',
    list(FILE_FORMATS, describeFormat),
  ],
  groups.map(([title, systems]) => [`## ${title}`, systems.map(describeSystem)]),
];
writeFileSync(process.argv[2] ?? 'docs/systems.md', `${page.flat(Infinity).filter(Boolean).join('\n\n')}\n`);

await environment.close();
