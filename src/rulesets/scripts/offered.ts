// What a script may import, and what each function of that may do.
import { Color } from '../../components/cell';
import { Piece } from '../../components/piece';
import { checkSystem } from '../../engine/check-system';
import { findStat } from '../../engine/other-systems';
import { CurrentSystems } from '../../engine/overrides';
import { checkName, checkObject, checkParam, refusal } from '../../engine/params';
import type { Script } from '../../engine/script';
import { systemOf, type System } from '../../engine/system';
import type { World } from '../../engine/world';

import { isNamedValue, type NamedValue } from '../../pieces/catalogue';
import { MATCH_CATALOGUE } from '../match-catalogue';
import { defineMode, type Mode } from '../mode';
import { checkBoard, checkCounter } from '../rule/rule';
import { SYSTEMS } from '../system-catalogue';
import { checkShown } from './check-shown';
import * as kit from './importable';
import { MAX_DEFINITIONS } from './limits';
import type { Role } from './shared-world';

const OFFERED: Readonly<Record<string, unknown>> = kit;
export const OFFERED_NAMES = Object.keys(OFFERED);

const named = (names: string): unknown[] => names.split(' ').map((name) => OFFERED[name]);
const MOVERS = named('tryShift tryFall tryTurn dropToRest lockPiece removePiece');
const WRITERS = [
  ...MOVERS,
  ...named('addCell removeCell moveCell moveCells paintCell raiseStack clearRows clearSlowly createPiece fillQueue'),
  ...named('addBoard removeBoard removeRows setNextPieces setCounter tuneSystem switchSystem'),
  ...named('addPoints addPacePoint pushInput discardInputs redirectInputs takePress takeAttacks'),
];
const PAINTERS = named('applyLooks drawCell drawPreviewsAs');
/** Of any other entity, these would read what an earlier piece of that id left behind. */
const OF_A_PIECE = [
  ...MOVERS,
  ...named('poseOf letterOf spawnTimeOf cellsOf bottomRowOf isResting canShift dropDistanceOf bestKeysOf'),
];

const OF_A_BOARD = named('addBoard removeBoard matchesBoard');

export const roleOfExport = (value: unknown): Role | null =>
  WRITERS.includes(value) ? 'play' : PAINTERS.includes(value) ? 'draw' : null;

/** For what the game would count up to, which a script's budget does not stop. */
const COUNT = { default: 1, min: 0, max: 1000 };

export function checkArguments(call: unknown, values: readonly unknown[]): void {
  const [world, piece] = values;
  if (call === kit.raiseStack) checkParam('The rows to raise', COUNT, values[2] ?? 1);
  if (call === kit.addPoints && !Number.isFinite(values[1])) throw refusal('The points', ['number'], values[1]);
  if (call === kit.setCounter && !Number.isFinite(values[2]))
    throw refusal("The counter's value", ['number'], values[2]);
  if (call === kit.setCounter) checkCounter('The counter', values[1]);
  if (call === kit.switchSystem) checkParam(checkName('A system', values[1]), { default: true }, values[2]);
  if (OF_A_BOARD.includes(call)) checkBoard('The board', values[1]);
  // One script can't be entered from inside another.
  if (
    call === kit.statOf &&
    findStat((world as World).get(CurrentSystems).running, String(values[1]))?.tuned.system.script
  )
    throw refusal('The stat', "one that is not a script's", values[1]);
  if (call === kit.fillQueue) checkParam('The count of pieces', COUNT, values[1]);
  if ((call === kit.colorOf || call === kit.paintCell) && !(world as World).has(Number(piece), Color))
    throw refusal('The cell', 'one that exists', piece);
  if (OF_A_PIECE.includes(call) && !(world as World).has(Number(piece), Piece))
    throw refusal('The piece', 'one from world.all(Piece)', piece);
}

/** The exports as one script has them. What it defines is checked, and knows its script, so that it travels with it. */
export class Offer {
  readonly values: Record<string, unknown> = { ...OFFERED };
  /** The functions that may be given functions, and be called only as the script loads. */
  readonly definers = new Set<unknown>();
  private readonly made = new Set<unknown>();
  private definitions = 0;

  constructor(script: Script) {
    const own = <T extends object>(value: T): T => ({ ...value, script });
    const ofScript = {
      defineSystem(declared: object) {
        const system = systemOf(
          { ...checkObject('A system', declared), rule: undefined, script: undefined } as never,
          checkSystem,
        );
        checkShown(system);
        return own(system);
      },
      defineRotation: (declared: never) => own(kit.defineRotation(declared)),
      defineRandomizer: (declared: never) => own(kit.defineRandomizer(declared)),
      definePieceSet: (declared: never) => own(kit.definePieceSet(declared)),
      defineMode: (declared: Mode) => this.modeOf(declared),
    };
    for (const name of OFFERED_NAMES.filter((each) => /^define|^findSystem$/.test(each))) {
      const define = { ...OFFERED, ...ofScript }[name] as (...values: unknown[]) => unknown;
      this.values[name] = (...values: unknown[]): unknown => {
        this.definitions += 1 + (name === 'defineComponent' ? Object.keys(Object(values[1]) as object).length : 0);
        if (this.definitions > MAX_DEFINITIONS)
          throw new Error(`A script may define at most ${MAX_DEFINITIONS} things.`);
        const made = define(...values);
        this.made.add(made);
        return made;
      };
      this.definers.add(this.values[name]);
    }
  }

  /** A script can put together by hand what looks like a definition, as in `{ ...gravity, name: 'mine' }`. */
  checked(value: unknown): unknown {
    if (this.made.has(value) || typeof value !== 'object' || value === null) return value;
    const define = (name: string, declared: unknown): unknown =>
      (this.values[name] as (given: unknown) => unknown)(declared);
    if (!isNamedValue(value)) {
      if ('run' in value)
        return [SYSTEMS, MATCH_CATALOGUE].some((ours) => ours.get((value as System).name) === value)
          ? value
          : define('defineSystem', value);
      return 'systems' in value || 'resolved' in value ? define('defineMode', value) : value;
    }
    const { type, ...declared } = value;
    return define(
      { rotation: 'defineRotation', randomizer: 'defineRandomizer', pieces: 'definePieceSet' }[type],
      declared,
    );
  }

  private modeOf(declared: Mode): Mode {
    const { systems, rules = {} } = declared;
    const check = (value: unknown): unknown => (Array.isArray(value) ? value.map(check) : this.checked(value));
    const checkedRules = Object.entries(checkObject('rules', rules)).map(([name, value]) => [name, check(value)]);
    return defineMode({
      ...declared,
      systems: check(systems) as System[],
      rules: Object.fromEntries(checkedRules) as Record<string, NamedValue>,
    });
  }
}
