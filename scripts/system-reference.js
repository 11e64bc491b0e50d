// Writes docs/systems.md from what the systems declare. Run it with `npm run docs`.
import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(path, { resolve: { tsconfigPaths: true } })).module;
const { SYSTEMS, inGroups } = await load('./src/rulesets/system-catalogue.ts');
const { PEG_SYSTEMS } = await load('./src/rulesets/peg-catalogue.ts');
const { MATCH_CATALOGUE } = await load('./src/rulesets/match-catalogue.ts');
const { describeAllowed } = await load('./src/engine/params.ts');
const { plainName } = await load('./src/engine/own-name.ts');

const INTRO = `# Systems

\`npm run docs\` writes this page from the systems' declarations. [tuning.md](tuning.md) explains how to use them.`;

const code = (value) => `\`${value}\``;

function describe(system) {
  const uses = [
    ['Stands in for', system.standsInFor ? [system.standsInFor] : []],
    ['Comes after', system.after],
    ['Takes', system.actions],
    ['Shows', Object.keys(system.stats)],
    ['Needs', system.needs],
    ['Provides', system.provides],
    ['Reads', system.reads],
    ['May read', system.mayRead],
    ['Sends', system.emits],
  ]
    .filter(([, things]) => things.length > 0)
    .map(([verb, things]) => `${verb} ${things.map((thing) => code(plainName(thing.name ?? thing))).join(', ')}.`);
  const rows = Object.entries(system.params).map(
    ([name, param]) =>
      `| ${code(name)} | ${param.description ?? ''} | ${describeAllowed(param)} | ${param.default} ${param.unit ?? ''} |`,
  );
  return [
    `### ${system.name}`,
    system.description + (system.phase === 'frame' ? ' It runs once a frame.' : ''),
    uses.join(' '),
    rows.length > 0 && ['| parameter | meaning | values | default |', '| --- | --- | --- | --- |', ...rows].join('\n'),
  ];
}

const byName = [...SYSTEMS.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
const groups = inGroups(byName).flatMap(([title, systems]) => [`## ${title}`, ...systems.flatMap(describe)]);
writeFileSync(
  process.argv[2] ?? 'docs/systems.md',
  `${[INTRO, ...groups, '## Match', ...[...MATCH_CATALOGUE.values()].flatMap(describe), '## Pegs', ...[...PEG_SYSTEMS.values()].flatMap(describe)].filter(Boolean).join('\n\n')}\n`,
);
