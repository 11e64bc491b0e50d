import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { System } from '../../../engine/system';
import { CatalogueDialog } from './catalogue-dialog';
import { addSystem, type ListDraft } from './list-edits';
import { SystemList } from './system-list';
import { focusSystem } from './system-row';
import { focusWell } from './workbench-game';
import type { WorkbenchSession } from './workbench-session';

interface SystemListParts {
  readonly element: JSX.Element;
  /** The catalogue, while it is open. It belongs outside the page, which is inert then. */
  readonly dialog: JSX.Element | null;
  readonly shortcuts: Readonly<Record<string, () => void>>;
}

export function useSystemList(session: WorkbenchSession, list: ListDraft): SystemListParts {
  const [openName, setOpenName] = useState<string | null>(null);
  const [isAdding, setIsAdding] = useState(false);
  const afterAdding = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    // After the dialog has given the focus back to whatever opened it.
    if (afterAdding.current) queueMicrotask(afterAdding.current);
    afterAdding.current = null;
  }, [isAdding]);

  const add = (system: System, byPointer: boolean): void => {
    addSystem(list, system);
    setOpenName(system.name);
    setIsAdding(false);
    afterAdding.current = () => {
      // That also brings it into view.
      focusSystem(system.name);
      if (byPointer) focusWell();
    };
  };
  return {
    element: (
      <SystemList
        session={session}
        list={list}
        openName={openName}
        onOpen={setOpenName}
        onAdd={() => setIsAdding(true)}
      />
    ),
    dialog: isAdding ? <CatalogueDialog list={list} onClose={() => setIsAdding(false)} onChoose={add} /> : null,
    shortcuts: { KeyL: () => focusSystem(openName), KeyN: () => setIsAdding(true) },
  };
}
