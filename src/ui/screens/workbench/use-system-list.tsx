import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { System } from '../../../engine/system';
import type { Recipe } from '../../../rulesets/rule/recipes';
import { reasonOf } from '../../../locales/reason';
import { workbenchTexts } from '../../../locales/en/workbench';
import { tell } from '../../stores/notices';
import { Button } from '../../widgets/button';
import { CatalogueDialog } from './catalogue-dialog';
import { addSystem, type ListDraft } from './list-edits';
import { RecipeDialog } from './rules/recipe-dialog';
import { addRules } from './rules/rule-edits';
import { SystemList } from './system-list';
import { focusSystem } from './system-row';
import { focusWell } from './workbench-game';
import type { WorkbenchSession } from './workbench-session';

interface SystemListParts {
  readonly element: JSX.Element;
  /** The catalogue or the recipes, while it is open. It belongs outside the page, which is inert then. */
  readonly dialog: JSX.Element | null;
  readonly shortcuts: Readonly<Record<string, () => void>>;
}

export function useSystemList(session: WorkbenchSession, list: ListDraft): SystemListParts {
  const [openName, setOpenName] = useState<string | null>(null);
  const [adding, setAdding] = useState<'system' | 'rule' | null>(null);
  const afterAdding = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    // After the dialog has given the focus back to whatever opened it.
    if (afterAdding.current) queueMicrotask(afterAdding.current);
    afterAdding.current = null;
  }, [adding]);

  const add = (system: System, byPointer: boolean): void => {
    addSystem(list, system);
    setOpenName(system.name);
    setAdding(null);
    afterAdding.current = () => {
      // That also brings it into view.
      focusSystem(system.name);
      if (byPointer) focusWell();
    };
  };
  const addRecipe = ({ rules }: Recipe): void => {
    setAdding(null);
    try {
      const name = addRules(list, rules);
      setOpenName(name);
      afterAdding.current = () => document.querySelector<HTMLElement>('.rule-editor select')?.focus();
    } catch (error) {
      tell(reasonOf(error));
    }
  };
  const close = (): void => setAdding(null);
  const [onAdd, onAddRule] = [() => setAdding('system'), () => list.scope && setAdding('rule')];
  return {
    element: (
      <>
        <div class="tools add-buttons" data-row>
          <Button label={workbenchTexts.add} shortcut="KeyN" onPress={onAdd} isPrimary />
          {list.scope && <Button label={workbenchTexts.rules.add} shortcut="KeyE" onPress={onAddRule} />}
        </div>
        <SystemList {...{ session, list, openName }} onOpen={setOpenName} />
      </>
    ),
    dialog:
      adding === 'rule' && list.scope ? (
        <RecipeDialog scope={list.scope} onClose={close} onChoose={addRecipe} />
      ) : (
        adding && <CatalogueDialog list={list} onClose={close} onChoose={add} />
      ),
    shortcuts: { KeyL: () => focusSystem(openName), KeyN: onAdd, KeyE: onAddRule },
  };
}
