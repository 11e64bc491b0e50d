import type { JSX } from 'preact';
import { SUPPLY_NUMBERS, wellOf, type BlockLevel, type PieceSupply } from '../../../formats/level/block-level';
import { rulesetData } from '../../../formats/ruleset/ruleset-file';
import { withoutSeparators } from '../../../formats/typed-board/typed-supply';
import { STANDARD_KEYS } from '../../../geometry/tables/actions';
import { say } from '../../../locales/chosen-language';
import { levelTexts } from '../../../locales/en/levels';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import type { Editing } from '../../levels/editing';
import { savedRulesets, SHIPPED } from '../../stores/rulesets';
import { Button } from '../../widgets/button';
import { NumberField } from '../../widgets/number-field';
import { useRefusal, Warning } from '../../widgets/refusal';
import { TextField } from '../../widgets/text-field';
import { piecesIn, withRuleset } from './board-edits';

export function SupplyFields({ editing }: { editing: Editing<BlockLevel> }): JSX.Element {
  const words = levelTexts.blocks;
  const level = editing.level.value;
  const { supply, ruleset } = level;
  const set = (changes: Partial<PieceSupply>, subject?: string): void =>
    editing.change((old) => ({ ...old, supply: { ...old.supply, ...changes } }), subject);
  const [stranger, refuse] = useRefusal(null);
  /** Null, with the reason shown, if something that was typed is no piece of this well. */
  const piecesOf = (typed: string): string | null => {
    const odd = Array.from(withoutSeparators(typed)).find((letter) => piecesIn(level, letter) === '') ?? null;
    refuse(odd);
    return odd === null ? piecesIn(level, typed) : null;
  };
  const typedCount = Math.min(supply.queue.length + supply.hold.length, SUPPLY_NUMBERS.count.max);

  // A level has its own copy of its ruleset, which may no longer be in the menu.
  const offered = [...SHIPPED, ...savedRulesets.value];
  const isSame = (file: (typeof offered)[number]): boolean =>
    file.name === ruleset?.name && modeOf(file).edition === modeOf(ruleset).edition;
  const rulesets = [null, ...(ruleset && !offered.some(isSame) ? [ruleset] : []), ...offered];

  return (
    <>
      <NumberField
        label={words.count}
        param={SUPPLY_NUMBERS.count}
        slidesTo={100}
        value={supply.count}
        onChange={(count) => set({ count: Number(count) }, 'count')}
      />
      <div class="queue-fields">
        <TextField
          label={words.queue}
          placeholder={words.fromSeed}
          value={supply.queue}
          most={Infinity}
          onChange={(typed) =>
            set({ queue: piecesOf(typed)?.slice(0, SUPPLY_NUMBERS.count.max) ?? supply.queue }, 'queue')
          }
        />
        <TextField
          label={say(STANDARD_KEYS.hold.label)}
          value={supply.hold}
          most={2}
          onChange={(typed) => set({ hold: piecesOf(typed)?.slice(-1) ?? supply.hold }, 'hold')}
        />
      </div>
      <Warning text={stranger && words.noSuchPiece(stranger, wellOf(level).pieces)} />
      {supply.queue !== '' && supply.count !== typedCount && (
        <>
          <p class="note">{supply.count > typedCount ? words.queueRepeats : words.queueIsCut}</p>
          <Button label={words.useCount(typedCount)} onPress={() => set({ count: typedCount })} />
        </>
      )}
      {supply.queue === '' && (
        <NumberField
          label={words.seed}
          param={SUPPLY_NUMBERS.seed}
          slidesTo={100}
          value={supply.seed}
          onChange={(seed) => set({ seed: Number(seed) }, 'seed')}
        />
      )}
      <label class="text-field">
        <span class="caption">{words.ruleset}</span>
        <select
          value={rulesets.findIndex((file) => (file ? isSame(file) : !ruleset))}
          onChange={({ currentTarget }) => {
            const file = rulesets[currentTarget.selectedIndex];
            editing.change((old) => withRuleset(old, file && rulesetData(file)));
          }}
        >
          {rulesets.map((file, index) => (
            <option value={index}>
              {file ? (SHIPPED.includes(file) ? say(file.name) : file.name) || levelTexts.untitled : words.usualRules}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
