import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { System } from '../../../engine/system';
import { groupOf, inGroups } from '../../../rulesets/system-catalogue';
import { say } from '../../../locales/chosen-language';
import { workbenchTexts } from '../../../locales/en/workbench';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import type { ListDraft } from './list-edits';

/** The systems that are not on the list yet. */
export function CatalogueDialog({
  list,
  onChoose,
  onClose,
}: {
  list: ListDraft;
  onChoose: (system: System, byPointer: boolean) => void;
  onClose: () => void;
}): JSX.Element {
  const catalogue = useRef<HTMLDivElement>(null);
  const unused = [...list.catalogue.values()].filter(({ name }) => !list.entries.some((entry) => entry.name === name));
  useLayoutEffect(() => catalogue.current?.querySelector('button')?.focus(), []);

  return (
    <Dialog title={workbenchTexts.add} keys={{ Escape: onClose }}>
      <div ref={catalogue} class="catalogue">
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
      </div>
      <Button label={workbenchTexts.close} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}
