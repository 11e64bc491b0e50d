const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** Each folder may import only those after it. Those that a `|` joins are of one rank. */
const oneWay = (parent, folders) =>
  folders
    .slice(1)
    .map((folder, index) =>
      forbid(
        `${parent}${folder} imports downwards`,
        { path: `^src/${parent}(${folder})/` },
        { path: `^src/${parent}(${folders.slice(0, index + 1).join('|')})/` },
      ),
    );

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    // What has a query is a file for Vite to bring in as it is, and the build fails if that is missing.
    forbid('no-unresolved', {}, { couldNotResolve: true, pathNot: '\\?url&inline$' }),
    ...oneWay('', [
      'ui|cli',
      'storage|player|online|server',
      'runtime',
      'bot|formats',
      'modes',
      'rulesets',
      'systems',
      'kit',
      'entities',
      'components',
      'pieces',
      'engine',
    ]),
    ...oneWay('ui/', [
      'app',
      'screens',
      'games',
      'play|match|levels|solver|online|gallery|media|files|gamepad|route',
      'stores',
      'widgets',
    ]),
    ...oneWay('player/', ['embed', 'media', 'match', 'hud', 'stage', 'sound', 'input', 'loop', 'looks']),
    forbid(
      'player-parts-know-no-whole',
      { path: '^src/player/(?!embed/|match/)[^/]+/' },
      { path: '^src/player/(?!host\\.ts)[^/]+$' },
    ),
    forbid('locales-know-no-screen', { path: '^src/locales/' }, { path: '^src/(ui|player|cli|server)/' }),
    // A language is found by its folder, and loaded when it is chosen.
    forbid(
      'no-language-by-name',
      { path: '^src/', pathNot: '^src/locales/[^/]+/' },
      { path: '^src/locales/(?!en/)[^/]+/' },
    ),
    forbid('player-knows-no-storage', { path: '^src/player/' }, { path: '^src/storage/' }),
    forbid(
      'only-adapters-know-pegs',
      { path: '^src/ui/(screens|play|match|levels|solver|online|gallery|media|files|gamepad|route|stores|widgets)/' },
      { path: '/pegs/|/peg-|^src/physics/' },
    ),
    forbid(
      'leaves-import-only-themselves',
      { path: '^src/(engine|geometry|audio|physics)/' },
      { path: '^src/', pathNot: '^src/$1/' },
    ),
    forbid('audio-only-in-sound', { path: '^src/', pathNot: '^src/(player/sound|audio)/' }, { path: '^src/audio/' }),
    forbid('ui-and-cli-stay-apart', { path: '^src/(ui|cli)/' }, { path: '^src/(ui|cli)/', pathNot: '^src/$1/' }),
    forbid('systems-never-call-each-other', { path: '^src/systems/' }, { path: '^src/systems/' }),
    // Under the development server an edit stops at a catalogue. Any way round them would reload the page.
    forbid(
      'systems-and-modes-come-from-catalogues',
      { path: '^src/', pathNot: '^src/(systems/|modes/match/|(modes/[^/]+|rulesets/modern)\\.ts$)' },
      { path: '^src/(systems/|(modes/(?!catalogue)[^/]+|rulesets/modern)\\.ts$)' },
    ),
    forbid('pieces-come-from-their-catalogue', { path: '^src/' }, { path: '^src/pieces/[^/]+/' }),
    // So each is a script too, as it stands.
    forbid('ours-are-not-special', { path: '^src/systems/(?!pegs/)' }, { pathNot: '^src/kit/' }),
    forbid(
      'the-sandbox-imports-no-game',
      { path: '^src/rulesets/scripts/(inside/|wire)' },
      { pathNot: '^src/rulesets/scripts/(inside/|wire)' },
    ),
    forbid(
      'pixi-only-on-the-stage',
      { path: '^src/', pathNot: '^src/player/stage/' },
      { path: 'node_modules/pixi\\.js' },
    ),
    forbid(
      'preact-only-on-the-page',
      { path: '^src/', pathNot: '^src/(ui|player|locales)/' },
      { path: 'node_modules/@?preact' },
    ),
    forbid('rapier-only-in-physics', { path: '^src/', pathNot: '^src/physics/' }, { path: 'node_modules/@dimforge' }),
    forbid('idb-only-in-storage', { path: '^src/', pathNot: '^src/storage/' }, { path: 'node_modules/idb' }),
    forbid('node-only-off-the-page', { path: '^src/', pathNot: '^src/(cli|server)/' }, { dependencyTypes: ['core'] }),
    forbid('only-the-command-serves', { path: '^src/', pathNot: '^src/(cli|server)/' }, { path: '^src/server/' }),
    forbid('server-knows-no-page', { path: '^src/server/' }, { path: '^src/(storage|player|online)/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
