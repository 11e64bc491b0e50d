import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { System } from '../../../engine/system';
import { groupOf } from '../../../modes/support/system-catalogue';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { optionsOf } from '../../parts/choice';
import { Dialog } from '../../parts/dialog';
import { benchTexts } from '../../texts/bench-texts';
import { describeSystem } from '../../texts/declared';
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
  useScreenKeys({ Escape: onClose });
  useLayoutEffect(() => catalogue.current?.querySelector('button')?.focus(), []);

  return (
    <Dialog title={benchTexts.add}>
      <div ref={catalogue} class="catalogue">
        {optionsOf(benchTexts.groups).map(([group, title]) => {
          const systems = unused.filter((system) => groupOf(system) === group);
          return (
            <>
              {systems.length > 0 && <h3 class="caption">{title}</h3>}
              {systems.map((system) => (
                <button
                  key={system.name}
                  type="button"
                  data-group={group}
                  onClick={({ detail }) => onChoose(system, detail > 0)}
                >
                  <strong>{system.name}</strong> {describeSystem(system)}
                </button>
              ))}
            </>
          );
        })}
      </div>
      <Button label={benchTexts.close} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}
