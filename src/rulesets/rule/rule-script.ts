// A rule as the code of a system that plays the same.

import { ItemReceived } from '../../components/versus';
import { findParam, findStat } from '../../engine/other-systems';
import type { Words } from '../../engine/presentation/words';
import type { TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import type { Rows } from '../../entities/boards';

import * as kit from '../scripts/importable';
import { namesValue } from './actions';
import { GAP, TRIGGERS, type Amount, type Condition, type RuleAction, type RuleBody } from './rule';
import { asWritten } from './rule-presentation';
import { countersOf, isPassing, isUsualValue } from './values';

/** As a program would write some data. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value.replace(/['\\]/g, '\\$&')}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return String(value);
  const keyOf = (key: string): string => (/^[a-z]+$/i.test(key) ? key : literal(key));
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${keyOf(key)}: ${literal(part)}`)
    .join(', ')} }`;
}

const indented = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`);
const block = (head: string, lines: readonly string[], tail = '}'): string =>
  [head, ...indented(lines), tail].join('\n');
const boardCode = (rows: Rows): string =>
  block(
    '[',
    rows.map((row) => `'${row}',`),
    ']',
  );

/** What a rule's words stand for in code. `event` is the one that set it off. */
class Terms {
  private readonly rule: RuleBody;
  private readonly list: readonly TunedSystem[];
  /** Whether some term needs to know of the pieces that have locked. */
  needsLocks = false;

  constructor(rule: RuleBody, list: readonly TunedSystem[]) {
    [this.rule, this.list] = [rule, list];
  }

  value(name: string): string {
    // An event may be named in place of its trigger.
    const when = Object.entries(TRIGGERS).find(([, event]) => event?.name === this.rule.when)?.[0] ?? this.rule.when;
    const cleared = when === 'clear' ? 'event.rows.length' : '';
    const falling = 'world.all(Piece).length > 0 ? letterOf(world, world.all(Piece)[0]) : state.lastPiece';
    const hasPose = ['lock', 'HardDropped', 'SpinMade', 'FinesseFaulted'].includes(when);
    this.needsLocks ||= name === 'combo' || (name === 'piece' && !hasPose && when !== 'hold');
    if (!isUsualValue(name)) {
      if (countersOf(this.list).includes(name)) return `counterOf(world, ${literal(name)})`;
      return name === 'item' && when === ItemReceived.name ? 'event.item' : `statOf(world, ${literal(name)})`;
    }
    return {
      score: 'world.get(Progress).score',
      lines: 'world.get(Progress).lines',
      level: 'world.get(Progress).level',
      time: '(world.clock.timeMs / 1000)',
      height: '(stackHeightOf(world) - fullRowsOf(world).length)',
      piece: hasPose
        ? 'letterOfPose(world, event.pose)'
        : when === 'hold'
          ? 'event.piece'
          : cleared
            ? 'state.lastPiece'
            : `(${falling})`,
      cleared: cleared || '(world.get(LastLock).lines + fullRowsOf(world).length)',
      spin: `spinOfClear(world.get(LastLock), ${cleared || 'world.get(LastLock).lines'})`,
      combo: '(state.hasCleared ? state.clears - 1 : fullRowsOf(world).length > 0 ? state.clears : 0)',
      chance: 'random(100)',
    }[name];
  }

  number(amount: Amount): string {
    const code = typeof amount === 'number' ? String(amount) : this.value(amount);
    return code.startsWith('statOf') ? `(Number(${code}) || 0)` : code;
  }

  /** A whole number from 0 to 20. */
  few(amount: Amount): string {
    return typeof amount === 'number'
      ? String(amount)
      : `Math.min(Math.max(Math.floor(${this.number(amount)}), 0), 20)`;
  }

  text(words: Words, staysUp = false): string {
    const filled = (text: string): string =>
      text
        .split(GAP)
        .flatMap((part, at) =>
          at % 2 === 0
            ? part
              ? literal(part)
              : []
            : this.isValue(part) && !(staysUp && isPassing(part))
              ? `String(${this.value(part)})`
              : literal(`{${part}}`),
        )
        .join(' + ');
    return `{ ${Object.entries(asWritten(words))
      .map(([language, text]) => `${language}: ${filled(String(text))}`)
      .join(', ')} }`;
  }

  condition({ value, is, to }: Condition): string {
    if (typeof to === 'object')
      return `${is === '!=' ? '!' : ''}matchesBoard(world, ${boardCode(to)}${is === '>=' ? ', true' : ''})`;
    const isText = typeof to === 'string' && (value === 'piece' || value === 'spin' || !this.isValue(to));
    const sign = { '=': '===', '!=': '!==' }[is as string] ?? is;
    return isText ? `${this.value(value)} ${sign} ${literal(to)}` : `${this.number(value)} ${sign} ${this.number(to)}`;
  }

  action(action: RuleAction): string {
    const counter = 'counter' in action ? literal(action.counter) : '';
    const old = `counterOf(world, ${counter})`;
    const set = (code: string): string => `setCounter(world, ${counter}, ${code});`;
    const destroy = (code: string): string =>
      block('{', [`const squares = ${code};`, 'if (squares.length > 0) emit(CellsDestroyed, { squares });']);
    switch (action.do) {
      case 'win':
      case 'lose':
        return `world.clock.status = '${action.do === 'win' ? 'won' : 'lost'}';`;
      case 'points':
        return `addPoints(world, ${Number(action.amount) >= 0 ? action.amount : `Math.max(Math.round(${this.number(action.amount)}), -world.get(Progress).score)`});`;
      case 'add':
        return set(`${old} + ${this.number(action.amount)}`);
      case 'set':
        return set(this.number(action.to));
      case 'multiply':
        return set(`${old} * ${this.number(action.by)}`);
      case 'divide':
        return set(`${old} / (${this.number(action.by)} || 1)`);
      case 'least':
      case 'greatest':
        return set(`Math.${action.do === 'least' ? 'min' : 'max'}(${old}, ${this.number(action.of)})`);
      case 'show':
        return `state.shown[${counter}] = true;`;
      case 'say':
        return `emit(Said, { text: ${this.text(action.text)} });`;
      case 'notes':
        return `emit(Played, { notes: ${literal(action.notes)} });`;
      case 'garbage':
        return block('{', [
          `const count = ${this.few(action.rows)};`,
          block('if (count > 0) {', [
            'const pushesOut = isAtCeiling(world, count);',
            'raiseStack(world, random(world.get(Well).width), count);',
            'emit(GarbageRaised, { count });',
            `if (pushesOut || ${this.value('height')} > world.get(Well).height) emit(ToppedOut, { because: 'overflow' });`,
          ]),
        ]);
      case 'clear':
        return destroy(`removeRows(world, ${this.few(action.rows)})`);
      case 'empty':
        return destroy('removeRows(world)');
      case 'remove-board':
        return destroy(`removeBoard(world, ${boardCode(action.rows)})`);
      case 'board':
      case 'add-board':
        return `${action.do === 'board' ? 'removeRows(world);\n' : ''}addBoard(world, ${boardCode(action.rows)});\nemit(StackChanged, {});`;
      case 'next':
        return `setNextPieces(world, ${literal(action.pieces)}, random${this.rule.when === 'start' ? ', read(PieceSpawned).length > 0' : ''});`;
      case 'attack':
        return block('{', [
          `const lines = ${this.few(action.lines)};`,
          'world.get(Attack).made += lines;',
          'if (lines > 0) emit(AttackMade, { lines });',
        ]);
      case 'item':
        return `emit(ItemSent, { item: ${literal(action.item)} });`;
      case 'tune': {
        const { param, to } = action;
        return `tuneSystem(world, ${literal(param)}, ${namesValue(findParam(this.list, param)?.declared, to) ? this.number(to) : literal(to)});`;
      }
      case 'adjust':
        return `tuneSystem(world, ${literal(action.param)}, (Number(paramOf(world, ${literal(action.param)})) || 0) + ${this.number(action.by)});`;
      case 'switch':
        return `switchSystem(world, ${literal(action.system)}, ${action.on});`;
      case 'wait': {
        const amount = `Math.max(Math.round(${this.number(action.amount)}${action.unit === 'seconds' ? ' * 1000' : ''}), 1)`;
        return `state.waiting.push({ part: ${this.rule.then.indexOf(action) + 1}, unit: '${action.unit}', until: counts.${action.unit} + ${amount}, event });`;
      }
    }
  }

  private isValue(name: string): boolean {
    return isUsualValue(name) || countersOf(this.list).includes(name) || findStat(this.list, name) !== null;
  }
}

const NOTE_LOCKS = [
  block('for (const { pose } of read(PieceLocked)) {', [
    'state.lastPiece = letterOfPose(world, pose);',
    'if (!state.hasCleared) state.clears = 0;',
    'state.hasCleared = false;',
  ]),
  block('if (read(LinesCleared).length > 0) {', ['state.clears++;', 'state.hasCleared = true;']),
];

/** The lines of `run`. */
function bodyOf(rule: RuleBody, terms: Terms, event: string | undefined): string[] {
  const { when, seconds = 0, every, if: conditions = [], then } = rule;
  const starts = [0, ...then.flatMap((action, place) => (action.do === 'wait' ? place + 1 : []))];
  const [first, ...later] = starts.map((from, at) =>
    then.slice(from, starts.at(at + 1)).map((action) => terms.action(action)),
  );
  const count = typeof every === 'string' ? `Math.max(Math.round(${terms.number(every)}), 1)` : every;
  const tests = [
    ...(count ? [`++state.count % ${count} === 0`] : []),
    ...conditions.map((each) => terms.condition(each)),
  ];
  const fire = tests.length > 0 ? [block(`if (${tests.join(' && ')}) {`, first)] : first;
  const period =
    typeof seconds === 'number'
      ? String(Math.round(seconds * 1000))
      : `Math.round(Math.max(${terms.number(seconds)}, 0.1) * 1000)`;
  const trigger = event
    ? [block(`for (const event of read(${event})) {`, fire)]
    : when === 'key'
      ? [block('for (let event; (event = takeInput()); ) {', ['if (event.value === UP) continue;', ...fire])]
      : when === 'start'
        ? [block('if (world.clock.timeMs === 0) {', fire)]
        : [
            `if (world.clock.timeMs > 0) state.nextMs ||= ${period};`,
            block('if (world.clock.timeMs >= state.nextMs && state.nextMs > 0) {', [
              `state.nextMs += ${period};`,
              ...fire,
            ]),
          ];
  const waiting = [
    ...(event || when === 'key' ? [] : ['const event = {};']),
    'state.pieces += read(PieceLocked).length;',
    'const counts = { seconds: world.clock.timeMs, pieces: state.pieces, lines: world.get(Progress).lines };',
    'const due = state.waiting.filter(({ unit, until }) => counts[unit] >= until);',
    'state.waiting = state.waiting.filter((each) => !due.includes(each));',
    block(
      'for (const { part, event } of due) {',
      later.map((lines, at) => block(`if (part === ${starts[at + 1]}) {`, lines)),
    ),
  ];
  return [...(terms.needsLocks ? NOTE_LOCKS : []), ...(later.length > 0 ? waiting : []), ...trigger];
}

/** `system` is the rule's own, in its `list`. */
export function scriptOfRule(system: System, list: readonly TunedSystem[], description: string): string {
  const rule = system.rule as RuleBody;
  const { when, then } = rule;
  const terms = new Terms(rule, list);
  const event = Object.hasOwn(TRIGGERS, when) ? TRIGGERS[when as keyof typeof TRIGGERS]?.name : when;
  const body = bodyOf(rule, terms, event);
  const has = (text: string): boolean => body.some((line) => line.includes(text));
  const stats = then.flatMap((action) => {
    if (action.do !== 'show') return [];
    const [counter, label] = [literal(action.counter), terms.text(action.label ?? action.counter, true)];
    return block(
      `${counter}: {`,
      [
        `label: ${label.includes('String(') ? `(world, { state }) => (${label})` : label},`,
        `value: (world, { state }) => (state.shown[${counter}] ? counterOf(world, ${counter}) : null),`,
        ...(action.max
          ? [`max: (world, { state }) => Math.max(${isPassing(action.max) ? 1 : terms.number(action.max)}, 1),`]
          : []),
        'order: -5,',
      ],
      '},',
    );
  });
  const state = {
    ...(rule.every && { count: 0 }),
    ...(when === 'time' && { nextMs: 0 }),
    ...(stats.length > 0 && { shown: {} }),
    ...(terms.needsLocks && { lastPiece: '', clears: 0, hasCleared: false }),
    ...(has('state.waiting') && { pieces: 0, waiting: [] }),
  };
  const used = (verb: string): string[] => [
    ...new Set(Array.from(body.join().matchAll(new RegExp(`\\b${verb}\\(([A-Z]\\w*)`, 'g')), ([, name]) => name)),
  ];
  const [read, sent] = [used('read'), used('emit')];
  const cues = {
    Said: '{ on: Said, text: ({ text }) => text }',
    Played: '{ on: Played, notes: ({ notes }) => notes }',
    GarbageRaised: 'GARBAGE_CUE',
    CellsDestroyed: 'BLAST_CUE',
  };
  const lists = {
    counters: [...new Set(system.counters)].map(literal),
    actions: system.actions.map(literal),
    reads: read.filter((name) => name === event),
    mayRead: read.filter((name) => name !== event),
    emits: sent,
    cues: Object.entries(cues).flatMap(([name, cue]) => (sent.includes(name) ? cue : [])),
  };
  const times = [
    when === 'start' && 'world.clock.timeMs === 0 ? NOW : NEVER',
    when === 'time' && 'state.nextMs || NOW',
    has('state.waiting') && "...state.waiting.map(({ unit, until }) => (unit === 'seconds' ? until : NEVER))",
  ].filter(Boolean);
  const tools = ['state', 'read', 'emit', 'takeInput', 'random'].filter((name) =>
    new RegExp(`\\b${name}\\b`).test(body.join()),
  );
  const declaration = block(
    'export default defineSystem({',
    [
      `name: ${literal(system.name)},`,
      `description: ${literal(description)},`,
      'runsAtStart: true,',
      times.length > 0
        ? `dueAtMs: (world, { state }) => ${times.length > 1 || has('state.waiting') ? `Math.min(${times.join(', ')})` : times.join()},`
        : 'onlyOnEvents: true,',
      ...(system.isRace ? ['isRace: true,'] : []),
      ...(Object.keys(state).length > 0 ? [`state: ${literal(state)},`] : []),
      ...Object.entries(lists).flatMap(([key, items]) => (items.length > 0 ? `${key}: [${items.join(', ')}],` : [])),
      ...(when === 'key' ? [`keys: ${literal(system.keys)},`] : []),
      ...(stats.length > 0 ? [block('stats: {', stats, '},')] : []),
      block(`run(world${tools.length > 0 ? `, { ${tools.join(', ')} }` : ''}) {`, body, '},'),
    ],
    '});',
  );
  const ownName = (name: string): string => (name in cues ? `${name}By${system.name.replace(/\W/g, '_')}` : name);
  const events = [...read, ...sent]
    .filter((name) => !(name in kit))
    .map((name) => `const ${name} = defineEvent('${ownName(name)}');\n`);
  const code = `${events.join('')}${events.length > 0 ? '\n' : ''}${declaration}\n`;
  const words = new Set(code.replace(/'(\\.|[^'\\])*'|\.\w+/g, '').match(/\w+/g));
  return `import { ${Object.keys(kit)
    .filter((name) => words.has(name))
    .join(', ')} } from 'cellfall';\n\n${code}`;
}
