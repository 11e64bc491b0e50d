import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { System } from '../../../engine/system';
import { workbenchTexts } from '../../../locales/en/workbench';
import { reasonOf } from '../../../locales/reason';
import type { Recipe } from '../../../rulesets/rule/recipes';
import { goUp } from '../../route/route';
import { tell } from '../../stores/notices';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { useUndoKeys, type Undoable } from '../../widgets/use-undo-keys';
import { CatalogueDialog, RecipeDialog } from './catalogue-dialog';
import { addSystem, type ListDraft } from './list-edits';
import { addRules } from './rules/rule-edits';
import { SystemList } from './system-list';
import { focusSystem } from './system-row';
import { focusWell, refocusAfterMouse } from './workbench-game';
import type { WorkbenchSession } from './workbench-session';
import './styles/index.css';
import { scriptTexts } from '../../../locales/en/scripts';

interface WorkbenchFrameProps {
  readonly session: WorkbenchSession;
  readonly list: ListDraft;
  readonly steps: Undoable;
  readonly toolbar: JSX.Element;
  /** The game and the panel. */
  readonly children: ComponentChildren;
}

/** What the Workbench of a ruleset and that of a level share: the list of systems, the ways to add to it, and the keys. */
export function WorkbenchFrame({ session, list, steps, toolbar, children }: WorkbenchFrameProps): JSX.Element {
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
  useScreenKeys({
    KeyL: () => focusSystem(openName),
    KeyN: onAdd,
    KeyE: onAddRule,
    KeyW: () => list.openCode?.(),
    KeyU: () => steps.undo(),
    Escape: goUp,
    Enter: focusWell,
  });
  useUndoKeys(steps);

  return (
    <>
      <main class="page workbench" inert={adding !== null} onClick={refocusAfterMouse}>
        {toolbar}
        <div class="tools add-buttons" data-row>
          <Button label={workbenchTexts.add} shortcut="KeyN" onPress={onAdd} isPrimary />
          {list.scope && <Button label={workbenchTexts.rules.add} shortcut="KeyE" onPress={onAddRule} />}
          {list.openCode && <Button label={scriptTexts.write} shortcut="KeyW" onPress={() => list.openCode?.()} />}
        </div>
        <SystemList {...{ session, list, openName }} onOpen={setOpenName} />
        {children}
      </main>
      {adding === 'system' && <CatalogueDialog list={list} onClose={close} onChoose={add} />}
      {adding === 'rule' && list.scope && <RecipeDialog scope={list.scope} onClose={close} onChoose={addRecipe} />}
    </>
  );
}
