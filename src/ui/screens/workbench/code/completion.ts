// Completes the package's exports. The line on each is that of the manual.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import manual from '../../../../../docs/exports.md?raw';

const IMPORT = /import\s*\{([^}]*)\}\s*from\s*['"]cellfall['"]/;

/** Writes the name, and imports it if the script has not. */
const applyWithImport: Completion['apply'] = (view, { label }, from, to) => {
  const found = IMPORT.exec(view.state.doc.toString());
  const isThere =
    found &&
    (new RegExp(`\\b${label}\\b`).test(found[1]) || (from > found.index && from < found.index + found[0].length));
  const added = found
    ? { from: found.index + found[0].indexOf('{') + 1, insert: ` ${label},` }
    : { from: 0, insert: `import { ${label} } from 'cellfall';\n` };
  const changes = view.state.changes([...(isThere ? [] : [added]), { from, to, insert: label }]);
  view.dispatch({ changes, selection: { anchor: changes.mapPos(to, 1) }, userEvent: 'input.complete' });
};

const rows = [...manual.matchAll(/^\| (`.*?) +\| (.*?) *\|$/gm)].flatMap(([, names, meaning]) =>
  [...names.matchAll(/`((?:world\.)?\w+)([^`]*)`/g)].map(([, label, detail]) => ({
    label,
    detail,
    info: meaning.replace(/\[(.*?)\]\(.*?\)/g, '$1').replaceAll('`', ''),
  })),
);
const EXPORTS = rows.filter(({ label }) => !label.includes('.')).map((row) => ({ ...row, apply: applyWithImport }));
const OF_THE_WORLD = rows
  .filter(({ label }) => label.includes('.'))
  .map((row) => ({ ...row, label: row.label.split('.')[1] }));

export function complete(context: CompletionContext): CompletionResult | null {
  const [, owner = '', word = ''] = /(\w*\.)?(\w*)$/.exec(context.matchBefore(/[\w.]*/)?.text ?? '') ?? [];
  const { name } = syntaxTree(context.state).resolveInner(context.pos, -1);
  if (/Comment|String|Definition/.test(name) && !context.explicit) return null;
  if (owner ? owner !== 'world.' : word === '' && !context.explicit) return null;
  return { from: context.pos - word.length, options: owner ? OF_THE_WORLD : EXPORTS, validFor: /^\w*$/ };
}
