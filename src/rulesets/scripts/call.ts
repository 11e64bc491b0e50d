// One call of a script's function, or its loading, with all that it asks of the game. Nothing from the sandbox is believed.
import { ScriptError, type Script } from '../../engine/script';
import { World } from '../../engine/world';
import type { Reply } from './inside/main';
import { HEAP_BYTES, LONGEST_CALL_MS, MB } from './limits';
import { checkArguments, roleOfExport, type Offer } from './offered';
import { Thrown, type Image } from './quickjs';
import { enter as enterSandbox, visit, type Visitor } from './sandbox';
import { demand, SharedWorld, type Role } from './shared-world';
import { decode, encode, plainText, type Argument, type Changes, type Mark } from './wire';

export type Callable = (...values: unknown[]) => unknown;
type Holder = Readonly<Record<string, unknown>>;

/** Something of the game's that a script refers to by number. A function has the role that it takes to call it. */
export interface Known {
  readonly value: object;
  readonly role: Role;
  readonly name: string;
}

/** A script as its calls need it. */
export interface Guest {
  readonly script: Script;
  readonly offer: Offer;
  /** What it was given as it loaded, and the number of each. */
  readonly known: Known[];
  readonly numbers: Map<unknown, number>;
  /** Null while it loads. */
  image: Image | null;
  /** Makes the game's handle on a function that stands at a key of a declaration. */
  readonly hookOf: (id: number, role: Role, key: string) => Callable;
}

const [STEPS_AN_ASK, CHARACTERS_A_STEP] = [100, 2];
/** The engine's own fields. Some differ between programs, and none is a script's business. */
const HIDDEN = ['index', 'create', 'isState', 'isExternal', 'script', 'resolved', 'timer'];

/** Beside the writers, these must be called anew each time, so a call that uses one is never answered from the last. */
const EFFECTS = ['random', 'log', 'setStatus'];

/** The parts of a context that are plain data. */
const SENT = ['params', 'best', 'pieces', 'player'];

/** By where a function stands in a declaration. */
function roleOf(key: string, { phase }: Holder): Role {
  if (key === 'run') return phase === 'frame' ? 'draw' : 'play';
  return key === 'skip' || key === 'draw' ? 'play' : 'look';
}

/** A component, or `without` one. An event's data may well have a field of either name. */
const isTerm = (value: Holder): boolean =>
  value.without
    ? isTerm(value.without as Holder)
    : typeof value.index === 'number' && typeof value.fields === 'object' && typeof value.name === 'string';

const isContext = (value: unknown): value is Holder =>
  typeof value === 'object' && value !== null && 'state' in value && ('params' in value || 'random' in value);

// eslint-disable-next-line no-restricted-globals -- it only ever stops a script, and decides nothing in a game that goes on
const now = (): number => performance.now();

/** The innermost is last. One that another leads to shares its budget. */
const calls: Call[] = [];

/** By all the scripts on this thread so far. */
export let stepsTaken = 0;

export class Call implements Visitor {
  readonly guest: Guest;
  readonly shared: SharedWorld;
  steps = 0;
  /** That of the system or the randomizer whose function this is. */
  readonly context: Holder;
  /** Each question to the game, and its answer. */
  readonly exchanges: [string, string][] = [];
  private readonly outer = calls.at(-1);
  private readonly budget: number;
  private readonly values: readonly unknown[];
  private readonly stateText: string;
  private seenAtMs = now();
  private ranMs = 0;
  /** What it is given in this call, which is numbered on from what it knows for good. */
  private readonly lent: Known[] = [];
  /** Why it must stop. A script can catch an error, but not undo this. */
  private stop: string | null = null;
  private line?: number;
  private hasCalledBack = false;
  private hasHadEffect = false;

  constructor(guest: Guest, role: Role, budget: number, world?: World, values: readonly unknown[] = []) {
    this.guest = guest;
    this.budget = budget;
    this.values = values;
    this.context = values.find(isContext) ?? {};
    this.shared = new SharedWorld(world, role, this.outer?.shared.arenaUsed ?? 0);
    this.stateText = this.shared.begin(this.context.state as object | undefined);
  }

  /** Whether it has changed nothing, and its exchanges say all that happened. A function or a column that it was given would not be in them. */
  get isRepeatable(): boolean {
    return this.lent.length === 0 && this.shared.isAllText && !this.hasCalledBack && !this.hasHadEffect;
  }

  run<T>(work: () => T): T {
    calls.push(this);
    try {
      const result = visit(this.guest.image, this, work);
      if (this.stop) throw new Error(this.stop);
      this.shared.close();
      return result;
    } catch (error) {
      const { message, line } = error as Thrown;
      throw new ScriptError(this.guest.script, this.stop ?? message, this.line ?? line);
    } finally {
      calls.pop();
      if (this.outer) this.outer.spend(this.steps);
      else stepsTaken += this.steps;
    }
  }

  spend(steps: number): boolean {
    this.steps += Math.max(steps, 0) || 0;
    const nowMs = now();
    // A long gap is most likely a pause of the whole process, which is not the script's doing.
    [this.ranMs, this.seenAtMs] = [this.ranMs + Math.min(nowMs - this.seenAtMs, LONGEST_CALL_MS / 2), nowMs];
    if (this.steps > this.budget)
      this.stop ??= `It took over ${this.budget.toLocaleString('en')} steps at once. Is a loop endless?`;
    else if (this.ranMs > LONGEST_CALL_MS) this.stop ??= `It ran for over ${LONGEST_CALL_MS / 1000} s at once.`;
    return this.stop !== null;
  }

  columns(): Uint8Array {
    return this.shared.filled;
  }

  runOutOfMemory(): void {
    this.stop ??= `It needs more than its ${HEAP_BYTES / MB} MB of memory.`;
  }

  /** The text for the first call of a visit, but for the time. */
  entranceOf(id: number): string {
    const given: Record<string, unknown> = {};
    for (const key of SENT) if (this.context[key] !== undefined) given[key] = this.context[key];
    return this.encode([id, this.argumentsOf(this.values), [], this.stateText, given]);
  }

  /** Sends such a text to the script, and gives what its function returns. The time is free, so that a repeated call costs the same. */
  enter(sent: string, timeMs = 0): { value: unknown; hasReadTime: boolean } {
    let text: string;
    try {
      text = enterSandbox(`[${timeMs},${sent.slice(1)}`);
    } catch (error) {
      if (error instanceof Thrown) this.line ??= error.line;
      // The browser's own, which has left QuickJS in the middle of something.
      else this.stop ??= 'stack overflow';
      throw error;
    }
    this.spend(STEPS_AN_ASK + (sent.length + text.length) / CHARACTERS_A_STEP);
    const [changes, hasReadTime, value] = decode(text) as [Changes, boolean, unknown];
    this.take(changes);
    return { value, hasReadTime };
  }

  /** The script counts these as made, so it must not go on if one is refused. */
  private take(changes: Changes): void {
    this.hasHadEffect ||= changes.length > 0;
    try {
      this.shared.take(changes);
    } catch (error) {
      this.stop ??= (error as Error).message;
      throw error;
    }
  }

  private argumentsOf(values: readonly unknown[]): Argument[] {
    return values.map((value) => (value instanceof World ? 'world' : value === this.context ? 'context' : [value]));
  }

  /** Calls a function of the game's for the script. */
  answer(text: string): string {
    let answer: string;
    try {
      answer = this.encode(this.replyTo(text));
    } catch (error) {
      answer = JSON.stringify({ error: (error as Error).message });
    }
    this.exchanges.push([text, answer]);
    this.spend(answer.length / CHARACTERS_A_STEP);
    return answer;
  }

  private replyTo(text: string): Reply {
    let hasWritten = false;
    let reply: Reply;
    try {
      if (this.spend(STEPS_AN_ASK + text.length / CHARACTERS_A_STEP)) throw new Error(this.stop ?? '');
      const holders = new Set<unknown>();
      const [id, changes, ...given] = this.decode(text, holders) as [number, Changes, ...Argument[]];
      this.take(changes);
      const values = given.map((each) => this.valueFor(each));
      const { value: call, role, name } = this.find(id);
      const isDefiner = this.guest.offer.definers.has(call);
      if (isDefiner && this.guest.image) throw new Error(`Call ${name} at the top of the script, not during a game.`);
      // Or it could pass off an object of its own as a world.
      if (!isDefiner && [...holders].some((holder) => !given.includes(holder as Argument)))
        throw new Error(`${name} takes only plain data in its lists and objects.`);
      demand(this.shared.role, role, `call ${name}`);
      checkArguments(call, values);
      hasWritten = role !== 'look';
      this.hasHadEffect ||= hasWritten || EFFECTS.includes(name);
      const value = (call as Callable).apply(this, values);
      reply = this.shared.replyWith(value) ?? (value === undefined ? {} : { value });
    } catch (error) {
      reply = { error: (error as Error).message };
    }
    return hasWritten ? { ...reply, changes: this.shared.give() } : reply;
  }

  /** Whether the game gave it, and the script did not make it up. */
  isKnown(value: unknown): boolean {
    return this.guest.numbers.has(value) || this.lent.some((each) => each.value === value);
  }

  /** `holders` gets whatever has a function or something of the game's in it. */
  decode(text: string, holders = new Set<unknown>()): unknown {
    return decode(text, ({ $: kind, id, value }, key, holder) => {
      if (kind === 'undefined') return undefined;
      holders.add(holder);
      this.hasCalledBack = true;
      if (kind !== 'function') return this.find(id).value;
      const [role, own] = [roleOf(key, holder), id === undefined ? null : this.find(id)];
      if (own?.role === role) return own.value;
      return this.guest.image
        ? (...values: unknown[]) =>
            this.enter(this.encode([Number(value), this.argumentsOf(values), this.shared.give()])).value
        : this.guest.hookOf(Number(value), role, key);
    });
  }

  private valueFor(argument: Argument): unknown {
    if (typeof argument === 'object') return argument[0];
    if (typeof argument === 'string') return argument === 'world' ? this.shared.world : this.context;
    const { value, role, name } = this.find(argument);
    // As an argument, a function would get past the check of its role.
    demand(this.shared.role, role, `use ${name}`);
    const isOfContext = typeof value === 'function' && Object.hasOwn(this.context, name) && this.shared.role !== 'look';
    return isOfContext ? this.context[name] : value;
  }

  private find(id: unknown): Known {
    const { known } = this.guest;
    const found = known.at(Number(id)) ?? this.lent.at(Number(id) - known.length);
    if (!found) throw new Error('This is nothing that the game has given to the script.');
    return found;
  }

  private encode(message: object): string {
    const { image, numbers } = this.guest;
    const plain = image && plainText(message, (value) => numbers.has(value) || isTerm(value as Holder));
    return (
      plain ??
      encode(message, (value, key, holder) =>
        value === message || holder.$ ? undefined : this.markOf(value, key, holder),
      )
    );
  }

  /** Plain data is copied, but for what must be the same object when it comes back. */
  private markOf(value: object, key: string, holder: Holder): Mark | undefined {
    const { known, numbers, image } = this.guest;
    if (numbers.has(value)) return { $: 'known', id: numbers.get(value) };

    const isFunction = typeof value === 'function';
    if (image && !isFunction && !isTerm(value as Holder)) return undefined;

    const id = known.length + this.lent.length;
    const role = roleOfExport(value) ?? roleOf(key, holder);
    (image ? this.lent : known).push({ value, role, name: key });
    if (!image) numbers.set(value, id);
    if (isFunction) return { $: 'function', id };
    if (Array.isArray(value)) return { $: 'known', id, value };

    const isDeclared = key === 'params' || key === 'state' || key === 'fields' || key === 'stats';
    const shown = Object.entries(value).filter(([name]) => isDeclared || !HIDDEN.includes(name));
    return { $: 'known', id, value: Object.fromEntries(shown) };
  }
}
