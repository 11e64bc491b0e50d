import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SIMULATION = ['src/{engine,physics,geometry,components,entities,systems,rulesets,modes}/**'];
const BROWSER_GLOBALS = ['window', 'document', 'navigator', 'indexedDB', 'localStorage'];
const INEXACT_MATH = 'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow hypot cbrt';
const INEXACT = 'Its last digits differ between JavaScript engines, so a game would not play the same everywhere.';

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  {
    files: ['*.js', 'scripts/**', 'public/*.js', 'bench/**', 'tests/**'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: SIMULATION,
    rules: {
      'no-restricted-globals': [
        'error',
        ...BROWSER_GLOBALS,
        ...['Date', 'performance', 'crypto', 'setTimeout', 'setInterval', 'requestAnimationFrame'].map((name) => ({
          name,
          message: 'The simulation has only world.clock and its seeded random.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: "Use the system's seeded random." },
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property, message: INEXACT })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: INEXACT }],
    },
  },
  {
    files: ['src/{runtime,formats}/**'],
    rules: { 'no-restricted-globals': ['error', ...BROWSER_GLOBALS] },
  },
);
