import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Well } from '../../../components/resources';
import { inEnglish } from '../../../engine/presentation/words';
import { SUPPLY_NUMBERS, wellOf, type BlockLevel, type PieceSupply } from '../../../formats/level/block-level';
import { rulesetData } from '../../../formats/ruleset/ruleset-file';
import { withoutSeparators } from '../../../formats/typed-board/typed-supply';
import { STANDARD_KEYS } from '../../../geometry/tables/actions';
import { say } from '../../../locales/chosen-language';
import { levelTexts } from '../../../locales/en/levels';
import { reasonOf } from '../../../locales/reason';
import { isPattern, readPattern, type Pattern } from '../../../pieces/pattern';
import { pieceTableOf } from '../../../pieces/piece-table';
import type { Mode } from '../../../rulesets/mode';
import { modesInOrder } from '../../../runtime/blocks/options';
import { modeOf, rulesetOf } from '../../../runtime/lists/ruleset-mode';
import type { Editing } from '../../levels/editing';
import { savedRulesets, SHIPPED } from '../../stores/rulesets';
import { Button } from '../../widgets/button';
import { NumberField } from '../../widgets/number-field';
import { useRefusal, Warning } from '../../widgets/refusal';
import { TextField } from '../../widgets/text-field';
import { patternIn, typedPieces, withField, withRuleset } from './board-edits';

/** The modes whose wells have colours, which a board can only be drawn in under their rules. */
const otherWells = (): Mode[] => modesInOrder().filter(({ resolved }) => resolved.well.colors);

function exampleOf(well: Well): string {
  const { shapes, letters } = pieceTableOf(well);
  return well.colors ? shapes[letters.length + 1].name : 'TIO';
}

interface PiecesFieldProps {
  readonly level: BlockLevel;
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly onChange: (names: string[]) => void;
  /** For a field that takes patterns too. */
  readonly onPattern?: (text: string) => void;
  /** Is told what was typed that is no piece of this well, or null. */
  readonly refuse: (stranger: string | null) => void;
}

function PiecesField({ level, value, onChange, onPattern, refuse, ...rest }: PiecesFieldProps): JSX.Element {
  // A piece that has colours takes several letters, so the box must be able to hold half of one.
  const [typed, setTyped] = useState({ text: '', gave: '' });
  const change = (text: string): void => {
    if (onPattern && isPattern(text)) {
      refuse(null);
      onPattern(text);
      return;
    }
    const pieces = typedPieces(level, withoutSeparators(text));
    const stranger = pieces.find(({ isPiece }) => !isPiece)?.name ?? null;
    const names = pieces.map(({ name }) => name);
    refuse(stranger);
    setTyped({ text, gave: stranger === null ? names.join('') : value });
    if (stranger === null) onChange(names);
  };
  // A comma or a semicolon may be the start of a pattern.
  const isTyping =
    (wellOf(level).colors !== undefined || (onPattern !== undefined && /[,;]/.test(typed.text))) &&
    typed.gave === value;
  return <TextField {...rest} value={isTyping ? typed.text : value} most={Infinity} onChange={change} />;
}

/** How many queues a pattern has, or what is wrong with it. */
export function PatternNote({ pattern }: { pattern: Pattern | Error | null }): JSX.Element | null {
  if (pattern instanceof Error) return <Warning text={reasonOf(pattern)} />;
  return (
    pattern && (
      <p class="note" role="status">
        {levelTexts.blocks.queues(pattern.count, pattern.length)}
      </p>
    )
  );
}

export function SupplyFields({ editing }: { editing: Editing<BlockLevel> }): JSX.Element {
  const words = levelTexts.blocks;
  const level = editing.level.value;
  const { supply, ruleset } = level;
  const set = (changes: Partial<PieceSupply>, subject?: string): void =>
    editing.change((old) => ({ ...old, supply: { ...old.supply, ...changes } }), subject);
  const { nameLength } = pieceTableOf(wellOf(level));
  // A pattern that is half typed stays in the box, and the level keeps the last one that was whole.
  const [draft, setDraft] = useState<{ text: string; over: PieceSupply } | null>(null);
  const typed = draft?.over === supply ? draft.text : supply.pattern;
  const pattern = typed === undefined ? null : patternIn(level, typed);
  const length = supply.pattern
    ? readPattern(supply.pattern, wellOf(level).pieces).length
    : supply.queue.length / nameLength;
  const queued = length + Number(supply.hold !== '');
  const setQueue = (queue: string, text?: string): void =>
    editing.change((old) => ({ ...old, supply: withField({ ...old.supply, queue }, 'pattern', text) }), 'queue');
  const typedCount = Math.min(queued, SUPPLY_NUMBERS.count.max);
  const [stranger, refuse] = useRefusal(null);
  const example = exampleOf(wellOf(level));

  // A level has its own copy of its ruleset, which may no longer be in the menu.
  const others = useMemo(
    () => otherWells().map((mode) => ({ ...rulesetOf(mode), name: inEnglish(mode.title ?? mode.name) })),
    [],
  );
  const offered = [...others, ...SHIPPED, ...savedRulesets.value];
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
        <PiecesField
          {...{ level, refuse }}
          label={words.queue}
          placeholder={words.fromSeed(example)}
          value={typed ?? supply.queue}
          onChange={(names) => setQueue(names.slice(0, SUPPLY_NUMBERS.count.max).join(''))}
          onPattern={(text) =>
            patternIn(level, text) instanceof Error ? setDraft({ text, over: supply }) : setQueue('', text)
          }
        />
        <PiecesField
          {...{ level, refuse }}
          label={say(STANDARD_KEYS.hold.label)}
          value={supply.hold}
          onChange={(names) => set({ hold: names.at(-1) ?? '' }, 'hold')}
        />
      </div>
      <Warning
        text={
          stranger &&
          (wellOf(level).colors
            ? words.noSuchColors(stranger, example)
            : words.noSuchPiece(stranger, wellOf(level).pieces))
        }
      />
      <PatternNote pattern={pattern} />
      {length > 0 && supply.count !== typedCount && (
        <>
          <p class="note">{supply.count > typedCount ? words.queueRepeats : words.queueIsCut}</p>
          <Button label={words.useCount(typedCount)} onPress={() => set({ count: typedCount })} />
        </>
      )}
      {length === 0 && !level.drill && (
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
              {file
                ? ([...others, ...SHIPPED].includes(file) ? say(file.name) : file.name) || levelTexts.untitled
                : words.usualRules}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
