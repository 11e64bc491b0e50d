import { RuleFired } from '../../components/events';
import { ItemReceived } from '../../components/versus';
import { findParam, findStat } from '../../engine/other-systems';
import { plainName } from '../../engine/own-name';
import { accepts, describeAllowed, quote, type ParamValue } from '../../engine/params';
import type { StatDeclaration } from '../../engine/presentation/stats';
import type { Words } from '../../engine/presentation/words';
import type { TunedSystem } from '../../engine/slot';
import type { Rows } from '../../entities/boards';
import { isPattern } from '../../pieces/pattern';
import { inFullColor, isPieceOf, piecesIn, pieceTableOf } from '../../pieces/piece-table';
import type { ResolvedRuleset } from '../resolved-ruleset';
import { fitsWell, kindOfAction, namesValue, type Field } from './actions';
import { TRIGGERS, type Amount, type RuleAction } from './rule';
import { gapsIn } from './rule-presentation';
import { countersOf, isPassing, isUsualValue, rulesIn, VALUES, writtenCountersOf } from './values';

/** The names that the rules of a list can use. They all come from what its systems declare. */
export interface Vocabulary {
  /** Those that no usual trigger stands for. */
  readonly events: readonly string[];
  readonly counters: readonly string[];
  readonly stats: readonly { readonly name: string; readonly tuned: TunedSystem; readonly stat: StatDeclaration }[];
  /** In full. */
  readonly params: readonly string[];
  readonly systems: readonly string[];
}

export function vocabularyOf(list: readonly TunedSystem[]): Vocabulary {
  const known: unknown[] = [RuleFired, ...Object.values(TRIGGERS)];
  const events = list.flatMap(({ system }) => system.emits.filter((event) => !known.includes(event)));
  return {
    events: [...new Set(events.map(({ name }) => plainName(name)))],
    counters: countersOf(list),
    stats: list.flatMap((tuned) =>
      Object.entries(tuned.system.stats).flatMap(([statName, stat]) => {
        const name = `${tuned.system.name}.${statName}`;
        return findStat(list, name) && !isUsualValue(statName) ? { name, tuned, stat } : [];
      }),
    ),
    params: list.flatMap(({ system }) =>
      Object.keys(system.rule ? {} : system.params).map((name) => `${system.name}.${name}`),
    ),
    systems: list.map(({ system }) => system.name),
  };
}

/** A field of a rule that names what its list does not have. That part of the rule does nothing. */
export interface LooseEnd {
  readonly kind: 'loose-end';
  readonly system: string;
  readonly field: string;
  readonly got: ParamValue;
  /** Whether that is a counter which no rule writes, or a key that another system has. */
  readonly cause?: 'uncounted' | 'key-taken';
  readonly allowed: string;
}

const because = (cause: LooseEnd['cause'], ends: LooseEnd[]): LooseEnd[] => ends.map((end) => ({ ...end, cause }));

export function looseEndsOf({ well, systems: list }: ResolvedRuleset, queue = ''): LooseEnd[] {
  const rules = rulesIn(list);
  if (rules.length === 0) return [];
  const { events, counters, stats, params, systems } = vocabularyOf(list);
  const emitted = list.flatMap(({ system }) => system.emits.map(({ name }) => plainName(name)));
  const written = writtenCountersOf(list);
  const values = [
    ...Object.keys(VALUES),
    ...counters,
    ...stats.map(({ name }) => name),
    ...(emitted.includes(ItemReceived.name) ? ['item'] : []),
  ];

  const queued = rules.flatMap(([, { then }]) => then.flatMap((action) => ('pieces' in action ? action.pieces : [])));
  const dealt = [...new Set(well.pieces + queue + queued.join(''))].join('');

  const triggers = [...Object.keys(TRIGGERS), ...events];
  const isPiece = (letter: string): boolean => isPieceOf(pieceTableOf(well), letter, well.width);

  return rules.flatMap(([system, { when, key, seconds = 0, every = 1, if: conditions = [], then }]) => {
    const before = list.slice(0, systems.indexOf(system));
    const keysTaken = before.flatMap((tuned) => Object.values(tuned.system.keys).flatMap((own) => own.key ?? []));
    function unless(isKnown: unknown, field: string, got: ParamValue, known: string | readonly string[]): LooseEnd[] {
      if (isKnown) return [];
      const allowed = typeof known === 'string' ? known : `one of ${known.map(quote).join(', ')}`;
      return [{ kind: 'loose-end', system, field, got, allowed }];
    }
    const ofCounter = (field: string, name: string): LooseEnd[] =>
      because('uncounted', unless(written.includes(name), field, name, 'a counter that some rule adds to or sets'));
    const ofValue = (field: string, name: Amount): LooseEnd[] =>
      typeof name === 'string' && counters.includes(name)
        ? ofCounter(field, name)
        : unless(typeof name === 'number' || values.includes(name) || findStat(list, name), field, name, values);

    const ofBoard = (field: string, rows: Rows): LooseEnd[] =>
      unless(
        rows.every((row) => row.length === well.width),
        field,
        rows[0],
        `rows of ${well.width} squares`,
      );
    const ofAction = (action: RuleAction, place: number): LooseEnd[] =>
      Object.entries<Field>(kindOfAction(action).fields).flatMap(([key, field]) => {
        const [path, value] = [`then[${place}].${key}`, (action as Record<string, ParamValue>)[key]];
        const declared = 'param' in action ? findParam(list, action.param)?.declared : undefined;
        const passing = (
          field === 'label' && value ? gapsIn(value as Words) : field === 'max' ? [value as Amount] : []
        ).find(isPassing);
        if (passing) return unless(false, path, passing, 'a value that lasts, such as a counter');
        if (typeof field !== 'string' || field === 'max') return ofValue(path, (value as Amount | undefined) ?? 0);
        if (field === 'board') return ofBoard(path, value as unknown as Rows);
        if (field === 'setting' && namesValue(declared, value) && [...values, ...counters].includes(value))
          return ofValue(path, value);
        if (field === 'system') return unless(systems.includes(String(value)), path, value, systems);
        if (field === 'setting' && declared)
          return unless(accepts(declared, value), path, value, describeAllowed(declared));
        if (field === 'pieces')
          return unless(
            isPattern(String(value))
              ? fitsWell(String(value), well)
              : piecesIn(pieceTableOf(well), inFullColor(String(value), well)).every(isPiece),
            path,
            value,
            `letters of pieces, such as ${well.pieces}`,
          );
        if (field !== 'param') return [];
        const usable = params.filter(
          (name) => action.do === 'tune' || 'min' in (findParam(list, name)?.declared ?? {}),
        );
        return unless(usable.includes(String(value)), path, value, usable);
      });
    return [
      ...unless(Object.hasOwn(TRIGGERS, when) || emitted.includes(when), 'when', when, triggers),
      ...because(
        'key-taken',
        unless(!key || !keysTaken.includes(key), 'key', key ?? '', 'a key that no other system has'),
      ),
      ...ofValue('seconds', seconds),
      ...ofValue('every', every),
      ...conditions.flatMap(({ value, to }, place) =>
        typeof to === 'object' ? ofBoard(`if[${place}].to`, to) : ofValue(`if[${place}].value`, value),
      ),
      ...conditions.flatMap(({ value, is, to }, place) => {
        // Only a stat can be a text, and only = and ≠ compare one.
        const mayBeText =
          value === 'piece' ||
          value === 'spin' ||
          (!counters.includes(value) && !isUsualValue(value) && (is === '=' || is === '!='));
        return mayBeText || typeof to === 'object' ? [] : ofValue(`if[${place}].to`, to);
      }),
      ...conditions.flatMap(({ value, to }, place) =>
        unless(value !== 'piece' || dealt.includes(String(to)), `if[${place}].to`, String(to), Array.from(dealt)),
      ),
      ...then.flatMap(ofAction),
    ];
  });
}
