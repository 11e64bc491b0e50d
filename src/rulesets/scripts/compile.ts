// From the text that someone wrote to what the sandbox runs. Every line stays where it was.
import { parse, type Function as FunctionNode, type Node, type ObjectExpression, type Program } from 'acorn';
import { ancestor, fullAncestor, simple } from 'acorn-walk';
import { transform } from 'sucrase';
import { nearestName } from '../../engine/params';
import { NO_DATE, NO_RANDOM } from './inside/builtins';

/** With no types, and with `require` and `exports` in place of the syntax of modules. */
export const toPlainScript = (source: string): string =>
  transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;

const mistake = ({ loc }: Node, message: string): Error => Object.assign(new Error(message), { line: loc?.start.line });

function read(source: string): [code: string, tree: Program] {
  try {
    const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true });
    return [code, parse(code, { ecmaVersion: 2023, sourceType: 'module', locations: true })];
  } catch (cause) {
    const { message, loc } = cause as Error & { loc?: { line: number } };
    throw Object.assign(new Error(message.replace(/ \(\d+:\d+\)$/, '.'), { cause }), { line: loc?.line });
  }
}

function importsOf({ body }: Program, offered: readonly string[]): string[] {
  return body.flatMap((node) => {
    if (!('source' in node) || !node.source) return [];
    if (node.source.value !== 'cellfall' || node.type !== 'ImportDeclaration')
      throw mistake(node, `A script may only import from 'cellfall'; got ${node.source.raw ?? ''}.`);
    return node.specifiers.flatMap((specifier) => {
      if (specifier.type === 'ImportNamespaceSpecifier') return offered;
      const { name } = 'imported' in specifier ? (specifier.imported as { name: string }) : { name: 'default' };
      if (offered.includes(name)) return name;
      const nearest = nearestName(name, offered);
      throw mistake(
        specifier,
        `'cellfall' has no "${name}" for scripts.${nearest ? ` Did you mean "${nearest}"?` : ''}`,
      );
    });
  });
}

/** Now, and not in the middle of a match when a rare branch comes to it. */
function refuseWhatDiffers(tree: Program): void {
  const refuseWaiting = (node: Node): never => {
    throw mistake(node, "A script can't wait for anything. Give a system everyMs or dueAtMs.");
  };
  simple(tree, {
    Identifier(node) {
      if (node.name === 'Date') throw mistake(node, NO_DATE);
    },
    MemberExpression(node) {
      const [owner, member] = [node.object, node.property].map((part) => 'name' in part && part.name);
      if (owner === 'Math' && member === 'random') throw mistake(node, NO_RANDOM);
    },
    Function(node) {
      if (node.async) refuseWaiting(node);
    },
    AwaitExpression: refuseWaiting,
    ImportExpression: refuseWaiting,
  });
}

type Insertion = [at: number, text: string];

const isFunction = (node: Node): node is FunctionNode => /Function|PropertyDefinition/.test(node.type);

/** Has the code report each variable that could outlive its loading, which is each that an inner function names. */
function notesOf(tree: Program): Insertion[] {
  const declared: { name: string; line: number; isConstant: boolean; scope: Node; at: number }[] = [];
  const uses: { name: string; path: Node[] }[] = [];
  function declare(name: string, node: Node, path: Node[]): void {
    const depth = path.findLastIndex(({ type }) => type === 'Program' || type === 'BlockStatement');
    const statement = path[depth + 1];
    const declaration = ('declaration' in statement ? statement.declaration : statement) as Node & { kind?: string };
    if (!declaration.type.endsWith('Declaration')) return;
    const isConstant = declaration.kind !== 'let' && declaration.kind !== 'var';
    declared.push({ name, line: node.loc?.start.line ?? 0, isConstant, scope: path[depth], at: statement.end });
  }
  function notice(node: Node & { name: string }, _state: unknown, path: Node[]): void {
    const owner: Node & { id?: Node | null } = path.findLast(({ type }) => /Declarat(or|ion)$/.test(type)) ?? tree;
    if (owner.id && node.start >= owner.id.start && node.end <= owner.id.end) declare(node.name, node, path);
    else uses.push({ name: node.name, path: [...path] });
  }
  ancestor(tree, { Identifier: notice, VariablePattern: notice } as object);

  const isInner = (path: Node[], scope: Node): boolean =>
    path.includes(scope) && path.slice(path.indexOf(scope)).some(isFunction);
  return declared
    .filter(({ name, scope }) => uses.some((use) => use.name === name && isInner(use.path, scope)))
    .map(({ name, line, isConstant, at }) => [at, `;__note("${name}",${line},${String(isConstant)},()=>${name});`]);
}

/**
 * Has the code look at the clock as it loops, calls and copies, since QuickJS looks only every 10,000 steps and some steps are slow.
 * It also knows only the line of the last call, so this is how an endless loop is found.
 */
function ticksOf(tree: Program): Insertion[] {
  const ticks: Insertion[] = [];
  const wrap = ({ start, end }: Node, before: string, after: string): void =>
    void ticks.push([start, before], [end, after]);
  fullAncestor(tree, (node, _state, path) => {
    const { body, properties = [] } = node as Partial<FunctionNode & ObjectExpression>;
    if (/^(For|While|DoWhile)\w*Statement$/.test(node.type) && body) {
      wrap(body, '{__tick();', '}');
      // With its labels. A jump back is put down to the line of what comes before the loop.
      wrap(
        path[path.findLastIndex((each) => each !== node && each.type !== 'LabeledStatement') + 1],
        '{__tick();',
        '}',
      );
    } else if (node.type.includes('Function') && body?.type === 'BlockStatement')
      ticks.push([body.start + 1, '__tick();']);
    else if (node.type.includes('Function') && body) wrap(body, '(__tick(),', ')');
    for (const part of properties) if (part.type === 'SpreadElement') wrap(part.argument, '(__tick(),', ')');
  });
  return ticks;
}

/** `offered` has the names that it may import. An error has the `line`. */
export function compile(source: string, offered: readonly string[]): { code: string; imports: string[] } {
  const [code, tree] = read(source);
  const imports = importsOf(tree, offered);
  refuseWhatDiffers(tree);
  // From the end, so that no place moves. At one place, what closes goes before what opens, and inner parts are found first.
  const closes = (text: string): boolean => /^[;)}]/.test(text);
  const found = [...ticksOf(tree), ...notesOf(tree)];
  const insertions = [
    ...found.filter(([, text]) => !closes(text)),
    ...found.filter(([, text]) => closes(text)).reverse(),
  ];
  const marked = insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
  return { code: toPlainScript(marked), imports };
}
