import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { System } from '../../../engine/system';
import { say } from '../../../locales/chosen-language';
import { workbenchTexts } from '../../../locales/en/workbench';
import { defineRule } from '../../../rulesets/rule/define-rule';
import { RECIPES, type Recipe } from '../../../rulesets/rule/recipes';
import { looseEndsOf } from '../../../rulesets/rule/vocabulary';
import { groupOf } from '../../../rulesets/known';
import { inGroups } from '../../../rulesets/system-catalogue';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import type { ListDraft, RuleScope } from './list-edits';
import { sentenceOf } from './rules/rule-words';

interface CatalogueProps {
  readonly title: string;
  readonly help?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Things to add to the list, a button each. */
function Catalogue({ title, help, onClose, children }: CatalogueProps): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => buttons.current?.querySelector('button')?.focus(), []);
  return (
    <Dialog title={title} keys={{ Escape: onClose }}>
      {help && <p class="note">{help}</p>}
      <div ref={buttons} class="catalogue">
        {children}
      </div>
      <Button label={workbenchTexts.close} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}

interface CatalogueDialogProps {
  readonly list: ListDraft;
  readonly onChoose: (system: System, byPointer: boolean) => void;
  readonly onClose: () => void;
}

/** The systems that are not on the list yet. */
export function CatalogueDialog({ list, onChoose, onClose }: CatalogueDialogProps): JSX.Element {
  const unused = [...list.catalogue.values()].filter(({ name }) => !list.entries.some((entry) => entry.name === name));
  return (
    <Catalogue title={workbenchTexts.add} onClose={onClose}>
      {inGroups(unused).map(([title, systems]) => (
        <>
          {systems.length > 0 && <h3 class="caption">{say(title)}</h3>}
          {systems.map((system) => (
            <button
              key={system.name}
              type="button"
              data-group={groupOf(system)}
              onClick={({ detail }) => onChoose(system, detail > 0)}
            >
              <strong>{system.name}</strong> {say(system.about)}
            </button>
          ))}
        </>
      ))}
    </Catalogue>
  );
}

interface RecipeDialogProps {
  readonly scope: RuleScope;
  readonly onChoose: (recipe: Recipe) => void;
  readonly onClose: () => void;
}

/** The rules to start from, of those that this list has all that they need for. */
export function RecipeDialog({ scope: { well, list, vocabulary }, onChoose, onClose }: RecipeDialogProps): JSX.Element {
  const words = workbenchTexts.rules;
  const fits = ({ rules }: Recipe): boolean => {
    const added = rules.map((rule) => ({ system: defineRule(rule), params: {} }));
    return looseEndsOf({ well, systems: [...list.filter(({ system }) => !system.rule), ...added] }).length === 0;
  };

  return (
    <Catalogue title={words.add} help={words.chooseRecipe} onClose={onClose}>
      {RECIPES.filter(fits).map((recipe) => (
        <button type="button" data-group="rules" onClick={() => onChoose(recipe)}>
          <strong>{say(recipe.title)}</strong> {recipe.rules.map((rule) => sentenceOf(rule, vocabulary)).join(' ')}
        </button>
      ))}
    </Catalogue>
  );
}
