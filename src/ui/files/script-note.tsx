import type { JSX } from 'preact';
import type { Script } from '../../engine/script';
import { scriptTexts } from '../../locales/en/scripts';
import { showDialog } from '../stores/overlays';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import './script-note.css';

function read({ name, source }: Script): void {
  showDialog((close) => (
    <Dialog title={name} keys={{ Escape: close }}>
      <p class="note">{scriptTexts.safety}</p>
      <pre class="script-source" tabIndex={0} role="region" aria-label={scriptTexts.source}>
        {source}
      </pre>
      <Button label={scriptTexts.close} shortcut="Escape" onPress={close} takesFocus />
    </Dialog>
  ));
}

/** Tells whoever opens something that it has scripts, and lets them read those. */
export function ScriptNote({ scripts = [] }: { scripts?: readonly Script[] }): JSX.Element | null {
  if (scripts.length === 0) return null;
  return (
    <div class="tools minor script-note" data-row>
      <span class="note">{scriptTexts.has(scripts.length)}</span>
      {scripts.map((script) => (
        <Button label={scriptTexts.read(script.name)} onPress={() => read(script)} />
      ))}
    </div>
  );
}
