import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { loadFilesApart } from './scripts/load-files-apart.js';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // Pegs' physics is WebAssembly. This allows no eval of scripts.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // For the rooms and shared boards of a server that has them.
  "connect-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // A player's skin and backdrop are in the browser's storage.
  "img-src 'self' blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The policy is in the page, so that it holds on any static host. The dev server needs inline styles and has none. */
const contentSecurityPolicy = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
};

/** Importing Pixi registers masks, video and sprite sheets, which the game never uses. This lets the bundler drop them. */
export const onlyImportedPixi = {
  name: 'only-imported-pixi',
  apply: 'build',
  transform: {
    filter: { id: /pixi\.js\/lib\/(index|(rendering|spritesheet)\/init)\.mjs$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
};

const offline = VitePWA({
  // src/ui/app/updates.ts registers the worker, and decides when a new one takes over.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Cellfall',
    short_name: 'Cellfall',
    description: 'A falling-block game that you can take apart.',
    theme_color: '#0a0d1a',
    background_color: '#0a0d1a',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,woff2,wasm}'],
    clientsClaim: true,
    // Rapier is one file of over 2 MB.
    maximumFileSizeToCacheInBytes: 3_000_000,
    inlineWorkboxRuntime: true,
    // The page has one address, whatever a link adds after the question mark. Other files are left to the server.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

/** Only a game that is being edited calls these, although the first one imports them. */
const CHECKS = /[\\/](check-system|check-menu-entry|referee)\.ts$/;

/** Likewise, only rules, levels and scripts call these exports. */
const TOOLS = /[\\/](pattern|boards|next-pieces|other-systems)\.ts$/;

/** What a first game needs beside Pixi comes in two files, which compress far better than thirty. */
const groups = [
  { name: 'checks', test: CHECKS, priority: 3, includeDependenciesRecursively: false },
  { name: 'tools', test: TOOLS, priority: 3, includeDependenciesRecursively: false },
  { name: 'menu', tags: ['$initial'], priority: 2 },
  { name: 'play', test: /[\\/](last-game|demo|game-screen|blocks[\\/]adapter|updates|game-audio)\.tsx?$/, priority: 1 },
];

const [PACKAGE_TESTS, SERVER_TESTS] = ['tests/package/*.test.ts', 'tests/server/**/*.test.ts'];
/** Those in its folder cluster/ need PostgreSQL and Redis, which scripts/cluster-tests.js provides. */
const SERVER_TESTS_NOW = process.env.TEST_POSTGRES ? SERVER_TESTS : 'tests/server/*.test.ts';
/** These change what modules hold, replace globals, or weigh the heap. The rest share their modules, which saves a third of the time. */
const ISOLATED_TESTS = [
  'tests/{pieces,player,storage,ui}/*.test.ts',
  'tests/game/{declarations,soak}.test.ts',
  'tests/modes/catalogues.test.ts',
];

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy, loadFilesApart, onlyImportedPixi, offline],
  // Colyseus' usual codec tries eval as it loads, which the page's policy forbids.
  resolve: {
    tsconfigPaths: true,
    alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }],
  },
  // Saves belong to the address, so the port never moves.
  server: { host: '127.0.0.1', port: 4818, strictPort: true },
  build: {
    outDir: 'dist/site',
    // As the README states them. public/check-browser.js turns older ones away.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4'],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2500,
    modulePreload: {
      polyfill: false,
      // Naming every file of every screen in advance would add 3 kB to the first download.
      resolveDependencies: (file, needed, { hostType }) => (hostType === 'html' || /-stage-/.test(file) ? needed : []),
    },
    rolldownOptions: {
      treeshake: { moduleSideEffects: [CHECKS, TOOLS].map((test) => ({ test, sideEffects: false })) },
      output: { codeSplitting: { groups } },
    },
  },
  worker: { format: 'es' },
  optimizeDeps: {
    // Not the pages in examples/, which import the package as it is installed.
    entries: ['index.html'],
    // It finds its .wasm file beside itself.
    exclude: ['@jitl/quickjs-wasmfile-release-sync'],
    // Found only when their screens open, they would make the development server reload the page.
    include: [
      'pixi.js',
      'pixi.js/unsafe-eval',
      '@exodus/bytes/encoding-lite.js',
      '@noble/curves/ed25519.js',
      '@noble/hashes/sha2.js',
      '@noble/hashes/utils.js',
      '@codemirror/autocomplete',
      '@codemirror/commands',
      '@codemirror/lang-javascript',
      '@codemirror/language',
      '@codemirror/lint',
      '@codemirror/state',
      '@codemirror/view',
      '@lezer/highlight',
      'acorn',
      'acorn-walk',
      '@jitl/quickjs-ffi-types',

      'sucrase',
      'colyseus.js',
      'comlink',
      'fflate',
      'image-dimensions',
      'js-base64',
      'sortablejs',
      'tetris-fumen',
      '@dimforge/rapier2d-deterministic-compat',
    ],
  },
  test: {
    // No test judges speed, so a busy machine must not fail one.
    testTimeout: 600_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [PACKAGE_TESTS, SERVER_TESTS, ...ISOLATED_TESTS],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED_TESTS } },
      {
        extends: true,
        test: { name: 'package', include: [PACKAGE_TESTS], maxWorkers: 2, sequence: { groupOrder: 1 } },
      },
      // These run in real time, so they come after the busy ones. They mostly wait, and so run several at once.
      {
        extends: true,
        test: { name: 'server', include: [SERVER_TESTS_NOW], maxWorkers: 4, sequence: { groupOrder: 2 } },
      },
    ],
  },
});
