import type { JSX } from 'preact';
import type { BlockLevel } from '../../../formats/level/block-level';
import { GOAL_NUMBERS } from '../../../formats/level/level';
import { levelTexts } from '../../../locales/en/levels';
import { canBeDrilled, fullGoal, type Goal } from '../../../rulesets/goals';
import { Editing } from '../../levels/editing';
import { Choice, optionsOf, Switch } from '../../widgets/choice';
import { NumberField } from '../../widgets/number-field';
import { withField } from './board-edits';

const NUMBERS: Partial<Record<Goal['kind'], 'chain' | 'lines' | 'clears'>> = {
  chain: 'chain',
  clear: 'lines',
  combo: 'clears',
};

/** What the goals of this game alone need, and whether the level is a drill. */
export function GoalFields({ editing }: { editing: Editing<BlockLevel> }): JSX.Element {
  const words = levelTexts.editor;
  const level = editing.level.value;
  const goal = fullGoal(level.goal);
  const name = NUMBERS[goal.kind];
  const set = (changes: Partial<Goal>): void =>
    editing.change((old) => ({ ...old, goal: { ...old.goal, ...changes } }), Object.keys(changes).join());
  return (
    <>
      {name && (
        <NumberField
          label={words[name]}
          param={GOAL_NUMBERS[name]}
          value={goal[name]}
          onChange={(value) => set({ [name]: Number(value) })}
        />
      )}
      {goal.kind === 'clear' && (
        <Choice
          label={words.spin}
          options={optionsOf(words.spins)}
          value={goal.spin}
          onChange={(spin) => set({ spin })}
        />
      )}
      {(canBeDrilled(goal.kind) || level.drill) && (
        <Switch
          label={words.drill}
          help={words.drillHelp}
          value={level.drill ?? false}
          onChange={(isOn) => editing.change((old) => withField(old, 'drill', isOn || undefined))}
        />
      )}
    </>
  );
}
