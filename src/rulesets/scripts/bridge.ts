// Loads a script, and gives what it exports as the game's own kind of systems, whose functions run in the sandbox.
import { ScriptSteps } from '../../components/script-steps';
import { USUAL_CAPACITY, type Component } from '../../engine/component';
import { DrawList } from '../../components/draw-list';
import { checkChoice, refusal } from '../../engine/params';
import { type Resource } from '../../engine/resource';
import { scriptConsole, ScriptError, type Script, type Scripted } from '../../engine/script';
import { World } from '../../engine/world';
import { Call, type Callable, type Guest } from './call';
import { compile } from './compile';
import { SERVICES } from './inside/main';
import { MAX_SCRIPT_CHARACTERS, MOST_SHARES, STEPS_A_LOOK, STEPS_A_RUN, STEPS_A_SECOND } from './limits';
import { Offer, OFFERED_NAMES } from './offered';
import { runBody } from './sandbox';
import { demand, type Role } from './shared-world';
import type { System } from '../../engine/system';
import { type NamedValue, isNamedValue, isNameTaken } from '../../pieces/catalogue';
import type { Mode } from '../mode';
import { moveCells, type Square } from './importable';
import { checkAnswer } from './check-shown';

function componentOf(call: Call, given: unknown): Component {
  if (call.isKnown(given) && 'fields' in (given as object)) return given as Component;
  throw refusal('A component', "one of Cellfall's, or made by defineComponent", given);
}

function entityOf(given: unknown): number {
  if (Number.isInteger(given)) return given as number;
  throw refusal('An entity', ['whole'], given);
}

const WRITING = ['create', 'destroy', 'add', 'remove', 'moveCells', 'emit', 'takeInput'];

function ofContext(name: string): (this: Call, ...values: unknown[]) => unknown {
  return function (...values) {
    const call = this.context[name];
    // A frame system has a stream of its own, which is no part of the game.
    if (name === 'random' && this.shared.role === 'look') demand('look', 'play', 'call random');
    if (typeof call !== 'function') throw new Error(`There is no ${name} here.`);
    return (call as Callable)(...values);
  };
}

/** What the sandbox's side of the bridge calls. */
const SERVED: Record<(typeof SERVICES)[number], (this: Call, ...values: unknown[]) => unknown> = {
  read: ofContext('read'),
  emit: ofContext('emit'),
  takeInput: ofContext('takeInput'),
  random: ofContext('random'),
  spend(steps) {
    if (this.spend(Number(steps))) throw new Error('It must stop.');
  },
  log(text) {
    scriptConsole.write?.(String(text).slice(0, 1000), this.guest.script);
  },
  import(...names) {
    return Object.fromEntries(
      OFFERED_NAMES.filter((name) => names.includes(name)).map((name) => [name, this.guest.offer.values[name]]),
    );
  },
  status() {
    return this.shared.world.clock.status;
  },
  setStatus(status) {
    demand(this.shared.role, 'play', 'change the clock');
    checkChoice('world.clock.status', status ?? '', ['playing', 'won', 'lost']);
    Object.assign(this.shared.world.clock, { status });
  },
  get(resource, player) {
    if (this.isKnown(resource) && ((resource as Resource).isState || resource === DrawList))
      return this.shared.resource(resource as Resource, player);
    throw refusal('A resource', "one of Cellfall's, or made by defineResource", resource);
  },
  store(component) {
    return this.shared.store(componentOf(this, component));
  },
  all(component, ...others) {
    for (const term of others) componentOf(this, (Object(term) as { without?: unknown }).without ?? term);
    return this.shared.world.all(componentOf(this, component), ...(others as Component[]));
  },
  componentsOf(entity) {
    return this.shared.world.componentsOf(entityOf(entity));
  },
  squares() {
    return this.shared.squares();
  },
  moveCells(_world, squares) {
    let at = 0;
    moveCells(this.shared.world, () => (squares as Square[])[at++]);
  },
  create() {
    return this.shared.world.create();
  },
  destroy(entity) {
    this.shared.world.destroy(entityOf(entity));
  },
  add(entity, component, values) {
    this.shared.world.add(entityOf(entity), componentOf(this, component), values as object);
  },
  remove(entity, component) {
    this.shared.world.remove(entityOf(entity), componentOf(this, component));
  },
};

const sharesOf = (world?: World): number => Math.min(Math.ceil((world?.capacity ?? 1) / USUAL_CAPACITY), MOST_SHARES);

function spendOfSecond(world: World, steps: number, script: Script): void {
  const [spent, { timeMs }] = [world.get(ScriptSteps), world.clock];
  if (timeMs < spent.lastMs || timeMs >= spent.sinceMs + 1000)
    [spent.sinceMs, spent.steps] = [timeMs - (timeMs % 1000), 0];
  spent.lastMs = timeMs;
  spent.total += steps;
  const most = STEPS_A_SECOND * sharesOf(world);
  if ((spent.steps += steps) <= most) return;
  spent.steps = 0;
  const limit = most.toLocaleString('en');
  throw new ScriptError(
    script,
    `The scripts took over ${limit} steps in a second. Let a system run less often, as with everyMs.`,
  );
}

/** A call that changed nothing. The time is left out if it was not read. */
interface Answered {
  readonly timeMs?: number;
  readonly entrance: string;
  readonly exchanges: Call['exchanges'];
  readonly value: unknown;
  readonly steps: number;
}

function hookOf(guest: Guest, id: number, role: Role, key: string): Callable {
  let last: Answered | null = null;

  function visit(call: Call, timeMs: number, entrance: string): Answered {
    const { value, hasReadTime } = call.run(() => {
      const entered = call.enter(entrance, timeMs);
      checkAnswer(key, entered.value);
      return entered;
    });
    const { exchanges, steps } = call;
    const answered = { timeMs: hasReadTime ? timeMs : undefined, entrance, exchanges, value, steps };
    if (call.isRepeatable) last = answered;
    return answered;
  }

  /** A call follows from what it is told alone, so one that would be told the same again needs no sandbox. */
  function answerTo(newCall: () => Call, timeMs = 0): Answered {
    const call = newCall();
    const entrance = call.entranceOf(id);
    if (last?.entrance !== entrance || (last.timeMs ?? timeMs) !== timeMs) return visit(call, timeMs, entrance);
    const isAsLast = last.exchanges.every(([question, answer]) => call.answer(question) === answer);
    return isAsLast ? last : visit(newCall(), timeMs, entrance);
  }

  return (...values) => {
    if (!guest.image) throw new Error(`${key} can't be called while the script loads.`);
    const world = values.find((value) => value instanceof World);
    const newCall = (): Call =>
      new Call(guest, role, role === 'look' ? STEPS_A_LOOK : STEPS_A_RUN * sharesOf(world), world, values);
    const { value, steps } = answerTo(newCall, world?.clock.timeMs);
    if (world && (role === 'play' || key === 'dueAtMs')) spendOfSecond(world, steps, guest.script);
    return value;
  };
}

function exportsOf(script: Script): Record<string, unknown> {
  const guest: Guest = {
    script,
    offer: new Offer(script),
    known: SERVICES.map((name) => ({
      value: SERVED[name],
      role: WRITING.includes(name) ? 'play' : 'look',
      name,
    })),
    numbers: new Map(),
    image: null,
    hookOf: (...place) => hookOf(guest, ...place),
  };
  const call = new Call(guest, 'look', STEPS_A_RUN);
  return call.run(() => {
    const { code, imports } = compile(script.source, OFFERED_NAMES);
    const [text, image] = runBody(code, imports);
    const exported = Object.entries(call.decode(text) as object).map(([name, value]) => [
      name,
      guest.offer.checked(value),
    ]);
    guest.image = image;
    return Object.fromEntries(exported) as Record<string, unknown>;
  });
}

export interface LoadedScript {
  readonly exports: Readonly<Record<string, unknown>>;
  /** With those that only its mode has. */
  readonly systems: readonly System[];
  readonly values: readonly NamedValue[];
  readonly mode?: Mode;
}

function loadAnew(script: Script): LoadedScript {
  // One that is still a draft.
  if (script.source === '') return { exports: {}, systems: [], values: [] };
  if (script.source.length > MAX_SCRIPT_CHARACTERS)
    throw new ScriptError(script, `It has ${script.source.length} characters: the limit is ${MAX_SCRIPT_CHARACTERS}.`);
  const exports = exportsOf(script);
  const given = Object.values(exports).map((value) => Object(value) as object);
  const mode = given.find((value): value is Mode => 'resolved' in value);
  const all = [...new Set<Scripted>([...given, ...(mode?.systems ?? []), ...(mode?.resolved.own ?? [])])];
  const own = all.filter((value) => value.script === script || (value as System).rule);
  const [values, systems] = [own.filter(isNamedValue), own.filter((value): value is System => 'run' in value)];
  if (own.length === 0 && !mode)
    throw new ScriptError(
      script,
      'It exports no system, rotation, randomizer, piece set or mode. Write "export default defineSystem({ … })".',
    );
  const twice = systems.find(({ name }, at) => systems.findIndex((other) => other.name === name) < at);
  if (twice) throw new ScriptError(script, `It has two systems named "${twice.name}".`);
  const taken = values.find(isNameTaken);
  if (taken) throw new ScriptError(script, `The name "${taken.name}" is one of Cellfall's own. Give it another.`);
  return { exports, systems, values, mode };
}

export { stepsTaken } from './call';

const KEPT = 40;
/** The one that was used last comes last. */
const kept = new Map<string, LoadedScript>();

/** Throws a {@link ScriptError}. */
export function load({ name, source }: Script): LoadedScript {
  const key = `${name}\n${source}`;
  const found = kept.get(key) ?? loadAnew({ name, source });
  kept.delete(key);
  if (kept.set(key, found).size > KEPT) kept.delete([...kept.keys()][0]);
  return found;
}
