// What a system's declaration must be like. An error names the field.
import {
  checkChoice,
  checkKeys,
  checkName,
  checkObject,
  checkParam,
  MAX_PARAM_TEXT,
  refusal,
  type Param,
} from './params';
import { checkParts, CUE_PARTS } from './presentation/cues';
import { checkColor, PATTERN_NAMES } from './presentation/looks';
import { checkWords } from './presentation/words';
import { checkState } from './resource';
import { FRAME_RATE, type TimingDeclaration } from './timing';

import type { Presentation } from './presentation/presentation';

const LISTS = [
  'after',
  'actions',
  'counters',
  'reads',
  'mayRead',
  'emits',
  'needs',
  'provides',
  'looks',
  'cues',
] as const;

/** A system with its defaults filled in, and not yet to be trusted. */
type Declared = Presentation &
  Record<Exclude<(typeof LISTS)[number], keyof Presentation | 'actions'>, readonly unknown[]> &
  Record<'run' | 'ignores' | 'params' | 'state' | 'phase', unknown> & {
    name: string;
    actions: readonly string[];
    onlyOnEvents: boolean;
  };

export function checkSystem(system: Declared, declaration: Parameters<typeof checkTiming>[1]): void {
  const { name, phase, params, actions, reads, mayRead, emits } = system;
  checkName('A system', name);
  for (const hook of ['run', 'ignores', 'banner', 'tempo', 'worth'] as const)
    if (typeof system[hook] !== 'function') throw refusal(`${name}.${hook}`, 'a function', system[hook]);
  checkState(`${name}.state`, system.state);
  checkParam(`${name}.phase`, { default: 'tick', choices: ['tick', 'frame'] }, phase);
  checkLists(system);
  for (const [key, param] of Object.entries(checkObject(`${name}.params`, params)))
    checkDeclaration(`${name}.${key}`, param);
  if (phase === 'frame' && actions.length + reads.length + mayRead.length + emits.length > 0) {
    throw new Error(
      `${name} is a frame system, so it can't use events or actions: play would depend on the frame rate.`,
    );
  }
  checkTiming(system, declaration);
  checkPresentation(system);
}

function checkLists(system: Declared): void {
  for (const list of LISTS) {
    const [name, items] = [`${system.name}.${list}`, system[list] as unknown];
    if (!Array.isArray(items)) throw refusal(name, 'a list', items);
    const [type, allowed] = ['after', 'actions', 'counters'].includes(list)
      ? ['string', 'a name']
      : ['object', 'a declaration'];
    const index = items.findIndex((item) => typeof item !== type || item === null);
    if (index >= 0) throw refusal(`${name}[${index}]`, allowed, items[index]);
  }
}

function checkTiming(
  { name, phase, onlyOnEvents }: Declared,
  { everyMs, framesPerSecond, dueAtMs, skip }: Partial<Record<keyof TimingDeclaration<never>, unknown>>,
): void {
  if (everyMs !== undefined && typeof everyMs !== 'function' && !(typeof everyMs === 'number' && everyMs >= 1))
    throw refusal(`${name}.everyMs`, 'a number from 1 up, or a function of its parameters', everyMs);
  if (framesPerSecond !== undefined && typeof framesPerSecond !== 'function')
    checkParam(`${name}.framesPerSecond`, FRAME_RATE, framesPerSecond);
  for (const [key, hook] of Object.entries({ dueAtMs, skip })) {
    if (hook !== undefined && typeof hook !== 'function') throw refusal(`${name}.${key}`, 'a function', hook);
  }
  const timings = [everyMs ?? dueAtMs, framesPerSecond].filter(Boolean).length;
  if (timings > 0 && timings + Number(onlyOnEvents || phase === 'frame') > 1)
    throw new Error(
      `${name} may have only one of everyMs, framesPerSecond, dueAtMs, onlyOnEvents and the phase "frame", but for everyMs with dueAtMs.`,
    );
  if (skip && (!dueAtMs || everyMs))
    throw new Error(`${name} has skip, which only a system with dueAtMs needs, and none with everyMs.`);
}

function checkPresentation(system: Presentation & { name: string; actions: readonly string[] }): void {
  const { name, actions, stats, keys, looks, cues } = system;
  for (const [key, stat] of Object.entries(checkObject(`${name}.stats`, stats)))
    checkStat(`${name}.stats.${key}`, stat);
  for (const [action, key] of Object.entries(checkObject(`${name}.keys`, keys))) {
    if (!actions.includes(action))
      throw new Error(`${name} has a key for "${action}"; add that to its "actions" list.`);
    checkKey(`${name}.keys.${action}`, key);
  }
  looks.forEach((look, index) => checkLook(`${name}.looks[${index}]`, look));
  cues.forEach((cue, index) => checkCue(`${name}.cues[${index}]`, cue));
}

function checkStat(name: string, stat: unknown): void {
  const fields = 'label value series format decimals max status remark bands shownIn group order replaces'.split(' ');
  const { label, value, series, format, decimals, max, shownIn } = checkKeys(name, stat, fields);
  if (typeof label !== 'function') checkWords(`${name}.label`, label);
  if (typeof value !== 'function') throw refusal(`${name}.value`, 'a function', value);
  if (series !== undefined && typeof series !== 'function') throw refusal(`${name}.series`, 'a function', series);
  checkChoice(`${name}.format`, format, ['number', 'percent', 'time', 'gap']);
  checkChoice(`${name}.shownIn`, shownIn, ['hud', 'result', 'plot']);
  checkParam(`${name}.decimals`, { default: 0, min: 0, max: 3 }, decimals ?? 0);
  if (max !== undefined && typeof max !== 'function' && !(typeof max === 'number' && max > 0))
    throw refusal(`${name}.max`, 'a number above 0, or a function', max);
}

function checkKey(name: string, declared: unknown): void {
  const fields = checkKeys(name, declared, ['label', 'key', 'button', 'sameAs', 'isHeld']);
  const { label, key = [], button = [], sameAs = [] } = fields;
  const areAll = (inputs: unknown, pattern: RegExp): boolean =>
    [inputs].flat().every((input) => typeof input === 'string' && pattern.test(input));
  checkWords(`${name}.label`, label);
  if (!areAll(key, /^[A-Z][A-Za-z\d]+$/)) throw refusal(`${name}.key`, 'a key\'s code, such as "KeyV"', key);
  if (!areAll(button, /^(b\d+|a\d+[+-])$/)) throw refusal(`${name}.button`, 'a button, such as "b10" or "a3-"', button);
  if (!Array.isArray(sameAs)) throw refusal(`${name}.sameAs`, 'a list of actions', sameAs);
}

function checkLook(name: string, look: unknown): void {
  const fields = checkKeys(name, look, ['component', 'color', 'pattern', 'glows', 'inTray']);
  const { component, color, pattern, glows } = fields;
  if (!('fields' in Object(component))) throw refusal(`${name}.component`, 'made by defineComponent', component);
  checkChoice(`${name}.pattern`, pattern, PATTERN_NAMES);
  if (color !== undefined || pattern === undefined || glows) checkColor(`${name}.color`, color);
}

function checkCue(name: string, cue: unknown): void {
  const fields = checkKeys(name, cue, ['on', ...CUE_PARTS, 'tune']);
  if (!('name' in Object(fields.on))) throw refusal(`${name}.on`, 'an event', fields.on);
  checkParts(name, Object.fromEntries(Object.entries(fields).filter(([, part]) => typeof part !== 'function')));
}

function checkDeclaration(name: string, param: unknown): void {
  const {
    default: value,
    min,
    max,
    choices,
    maxLength,
    isBoard,
    formerly,
  } = Object(param) as Partial<Record<string, unknown>>;
  const isRange = typeof min === 'number' && typeof max === 'number';
  if (maxLength !== undefined) checkParam(`${name}.maxLength`, { default: 1, min: 1, max: MAX_PARAM_TEXT }, maxLength);
  else if (typeof value !== 'boolean' && !Array.isArray(choices) && !isRange && isBoard !== true) {
    throw new Error(
      `${name} must be declared as { default, min, max }, { default, choices }, { default, maxLength }, { default, isBoard: true } or { default: true }.`,
    );
  }
  checkParam(name, param as Param, value);
  if (formerly !== undefined) checkParam(`${name}.formerly`, param as Param, formerly);
}
