/** Each layer may import only those after it. */
const LAYERS = ['ui|cli', 'storage', 'game', 'formats', 'modes', 'systems', 'entities', 'components', 'engine'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        `${layer}-imports-downwards`,
        { path: `^src/${layer}/` },
        { path: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    forbid(
      'leaves-import-only-themselves',
      { path: '^src/(engine|rules|audio|physics)/' },
      { path: '^src/', pathNot: '^src/$1/' },
    ),
    forbid('audio-only-in-ui', { path: '^src/', pathNot: '^src/(ui|audio)/' }, { path: '^src/audio/' }),
    forbid('ui-and-cli-stay-apart', { path: '^src/(ui|cli)/' }, { path: '^src/(ui|cli)/', pathNot: '^src/$1/' }),
    forbid('systems-never-call-each-other', { path: '^src/systems/' }, { path: '^src/systems/' }),
    // Under the development server an edit stops at a catalogue. Any way round them would reload the page.
    forbid(
      'systems-and-modes-come-from-catalogues',
      { path: '^src/', pathNot: '^src/modes/([^/]+|support/modern)\\.ts$' },
      { path: '^src/(systems/|modes/([^/]+|support/modern)\\.ts$)' },
    ),
    forbid('goals-know-no-pieces', { path: '^src/systems/goals/' }, { pathNot: '^src/(engine/|components/progress)' }),
    forbid('pixi-only-on-the-stage', { path: '^src/', pathNot: '^src/ui/stage/' }, { path: 'node_modules/pixi\\.js' }),
    forbid('preact-only-in-ui', { path: '^src/', pathNot: '^src/ui/' }, { path: 'node_modules/@?preact' }),
    forbid('rapier-only-in-physics', { path: '^src/', pathNot: '^src/physics/' }, { path: 'node_modules/@dimforge' }),
    forbid('idb-only-in-storage', { path: '^src/', pathNot: '^src/storage/' }, { path: 'node_modules/idb' }),
    forbid('node-only-in-cli', { path: '^src/', pathNot: '^src/cli/' }, { dependencyTypes: ['core'] }),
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
