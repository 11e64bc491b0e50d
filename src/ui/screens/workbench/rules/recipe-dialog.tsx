import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { defineRule } from '../../../../rulesets/rule/define-rule';
import { RECIPES, type Recipe } from '../../../../rulesets/rule/recipes';
import { looseEndsOf } from '../../../../rulesets/rule/vocabulary';
import { say } from '../../../../locales/chosen-language';
import { workbenchTexts } from '../../../../locales/en/workbench';
import { Button } from '../../../widgets/button';
import { Dialog } from '../../../widgets/dialog';
import type { RuleScope } from '../list-edits';
import { sentenceOf } from './rule-words';

interface RecipeDialogProps {
  readonly scope: RuleScope;
  readonly onChoose: (recipe: Recipe) => void;
  readonly onClose: () => void;
}

/** The rules to start from, of those that this list has all that they need for. */
export function RecipeDialog({ scope: { well, list, vocabulary }, onChoose, onClose }: RecipeDialogProps): JSX.Element {
  const words = workbenchTexts.rules;
  const recipes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => recipes.current?.querySelector('button')?.focus(), []);
  const fits = ({ rules }: Recipe): boolean => {
    const added = rules.map((rule) => ({ system: defineRule(rule), params: {} }));
    return looseEndsOf({ well, systems: [...list.filter(({ system }) => !system.rule), ...added] }).length === 0;
  };

  return (
    <Dialog title={words.add} keys={{ Escape: onClose }}>
      <p class="note">{words.chooseRecipe}</p>
      <div ref={recipes} class="catalogue">
        {RECIPES.filter(fits).map((recipe) => (
          <button type="button" data-group="rules" onClick={() => onChoose(recipe)}>
            <strong>{say(recipe.title)}</strong> {recipe.rules.map((rule) => sentenceOf(rule, vocabulary)).join(' ')}
          </button>
        ))}
      </div>
      <Button label={workbenchTexts.close} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}
