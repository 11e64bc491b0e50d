// From the text that someone wrote to what the sandbox runs. Every line stays where it was.
import {
  parse,
  type ExportNamedDeclaration,
  type Function as FunctionNode,
  type Identifier,
  type VariableDeclaration,
  type Node,
  type ObjectExpression,
  type Program,
} from 'acorn';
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
    PropertyDefinition({ key }) {
      if (key.type === 'PrivateIdentifier')
        throw mistake(
          key,
          `#${key.name} could change out of the game's sight. Drop the #, or keep it in the system's state.`,
        );
    },
    AwaitExpression: refuseWaiting,
    ImportExpression: refuseWaiting,
  });
}

/** Text to put before and after a part of the code. */
type Wrap = [node: Pick<Node, 'start' | 'end'>, before: string, after: string];

const isFunction = (node: Node): node is FunctionNode => /Function|PropertyDefinition/.test(node.type);
const isIn = (node: Node, outer?: Node | null): boolean =>
  !!outer && node.start >= outer.start && node.end <= outer.end;

/** Has a function do something first. */
const atStartOf = ({ body }: FunctionNode, call: string): Wrap =>
  body.type === 'BlockStatement'
    ? [{ start: body.start + 1, end: body.end - 1 }, `${call};`, '']
    : [body, `(${call},`, ')'];

interface Variable {
  readonly node: Identifier;
  readonly scope: Node;
  /** The statement that declares it, or the function that it is a parameter of. */
  readonly place: Node;
}

/** What a name declares where it stands, if anything that a statement can follow. */
function variableAt(node: Identifier, path: Node[]): Variable | undefined {
  const depth = path.findLastIndex(({ type }) => type === 'Program' || type === 'BlockStatement');
  const taker = path.findLast(isFunction);
  if (taker && 'params' in taker && taker.params.some((param) => isIn(node, param)))
    return { node, scope: taker, place: taker };
  const place = path[depth + 1];
  const declaration = ('declaration' in place ? place.declaration : place) as Partial<
    VariableDeclaration & FunctionNode
  >;
  if (!(declaration.declarations ?? [declaration]).some(({ id }) => isIn(node, id))) return undefined;

  return { node, scope: declaration.kind === 'var' ? (taker ?? path[0]) : path[depth], place };
}

/** Those that could outlive the loading are those that an inner function names. */
function variablesOf(tree: Program): [all: Variable[], lasting: Variable[], assigned: Set<string>] {
  const assigned = new Set<string>();
  const [variables, uses]: [Variable[], { name: string; path: Node[] }[]] = [[], []];
  const use = ({ name }: Identifier, _state: unknown, path: Node[]): unknown => uses.push({ name, path: [...path] });
  function declareOrUse(node: Identifier, state: unknown, path: Node[]): void {
    const variable = variableAt(node, path);
    if (variable) variables.push(variable);
    else use(node, state, path);
    if (!variable) assigned.add(node.name);
  }
  ancestor(tree, {
    Identifier: use,
    VariablePattern: declareOrUse,
    UpdateExpression: ({ argument }: { argument: Identifier }) => assigned.add(argument.name),
  } as object);
  const isLasting = ({ node, scope }: Variable): boolean =>
    uses.some(
      ({ name, path }) =>
        name === node.name && path.includes(scope) && path.slice(path.indexOf(scope) + 1).some(isFunction),
    );
  return [variables, variables.filter(isLasting), assigned];
}

/** Has the code report a variable as it loads, so that a change to it can be refused. */
function noteOf({ node: { name, loc }, scope, place }: Variable, assigned: Set<string>): Wrap {
  const call = `__note("${name}",${loc?.start.line ?? 0},${String(!assigned.has(name))},()=>${name})`;
  return place === scope ? atStartOf(place as FunctionNode, call) : [place, '', `;${call};`];
}

/**
 * Has the code look at the clock as it loops, calls and copies, since QuickJS looks only every 10,000 steps and some steps are slow.
 * It also knows only the line of the last call, so this is how an endless loop is found.
 */
function ticksOf(tree: Program): Wrap[] {
  const ticks: Wrap[] = [];
  fullAncestor(tree, (node, _state, path) => {
    const { body, properties = [] } = node as Partial<FunctionNode & ObjectExpression>;
    if (/^(For|While|DoWhile)\w*Statement$/.test(node.type) && body) {
      // A jump back is put down to the line of what comes before the loop and its labels.
      const labelled = path[path.findLastIndex((each) => each !== node && each.type !== 'LabeledStatement') + 1];
      ticks.push([body, '{__tick();', '}'], [labelled, '{__tick();', '}']);
    }
    if (node.type.includes('Function')) ticks.push(atStartOf(node as FunctionNode, '__tick()'));
    for (const part of properties) if (part.type === 'SpreadElement') ticks.push([part.argument, '(__tick(),', ')']);
  });
  return ticks;
}

/** Sucrase loses all but the first name of `export const a = 1, b = 2`, so the names are exported after their declaration. */
function exportsApart(variables: readonly Variable[]): Wrap[] {
  const exported = variables.filter(
    ({ place }) => (place as Partial<ExportNamedDeclaration>).declaration?.type === 'VariableDeclaration',
  );
  return [
    ...[...new Set(exported.map(({ place }) => place))].map(({ start }): Wrap => [
      { start, end: start + 'export'.length },
      '/*',
      '*/',
    ]),
    ...exported.map(({ node, place }): Wrap => [place, '', `;export {${node.name}};`]),
  ];
}

function wrapped(code: string, wraps: readonly Wrap[]): string {
  const [befores, afters]: string[][] = [[], []];
  // The smallest first, so that each goes round those that are in it.
  for (const [{ start, end }, before, after] of wraps.toSorted(([a], [b]) => a.end - a.start - (b.end - b.start))) {
    befores[start] = before + (befores.at(start) ?? '');
    afters[end] = (afters.at(end) ?? '') + after;
  }
  return `${code}\n`.replace(
    /[^]/g,
    (character, at: number) => (afters.at(at) ?? '') + (befores.at(at) ?? '') + character,
  );
}

/** `offered` has the names that it may import. An error has the `line`. */
export function compile(source: string, offered: readonly string[]): { code: string; imports: string[] } {
  const [code, tree] = read(source);
  const imports = importsOf(tree, offered);
  refuseWhatDiffers(tree);
  const [variables, lasting, assigned] = variablesOf(tree);
  return {
    code: toPlainScript(
      wrapped(code, [
        ...ticksOf(tree),
        ...lasting.map((variable) => noteOf(variable, assigned)),
        ...exportsApart(variables),
      ]),
    ),
    imports,
  };
}
