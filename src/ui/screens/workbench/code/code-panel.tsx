import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { scriptErrorOf } from '../../../../engine/script';
import type { EditedScript } from '../../../../formats/ruleset/ruleset-file';
import { say } from '../../../../locales/chosen-language';
import { scriptTexts } from '../../../../locales/en/scripts';
import type { GameLoop } from '../../../../player/loop/game-loop';
import { matchEntriesOf } from '../../../../runtime/lists/script-edits';
import { download } from '../../../files/download';
import { reportLoadFailure } from '../../../stores/notices';
import { useLoaded } from '../../../stores/use-loaded';
import { Button } from '../../../widgets/button';
import { draft, history } from '../draft';
import { focusWell, returnToWell } from '../workbench-game';
import {
  addExample,
  apply,
  logged,
  mistakeOf,
  openCode,
  openings,
  openName,
  removeScript,
  typeInto,
  type Mistake,
} from './scripts';
import { loaded } from '../../../../rulesets/scripts/loaded';

/** What is typed takes effect after this long a pause. */
const PAUSE_MS = 500;
const LOG_EVERY_MS = 250;

export function CodePanel({ loop }: { loop: GameLoop }): JSX.Element {
  const { scripts = [] } = draft.value;
  const script = scripts.find(({ name }) => name === openName.value) ?? scripts.at(0);
  if (!script || openName.value === null) return <Examples />;
  const { name } = script;
  return (
    <div class="code-panel">
      <div class="tools" data-row>
        <select
          aria-label={scriptTexts.script}
          value={name}
          onChange={({ currentTarget }) => (openName.value = currentTarget.value || null)}
        >
          {scripts.map((each) => (
            <option key={each.name}>{each.name}</option>
          ))}
          <option value="">{scriptTexts.another}</option>
        </select>
        <Button
          label={scriptTexts.download}
          onPress={() => download(name, (script.draft ?? script.source).trimEnd(), 'ts')}
        />
        <Button label={scriptTexts.remove} onPress={() => removeScript(name)} />
      </div>
      <ScriptCode key={`${history.present.value.opening} ${name}`} script={script} failure={loop.failure.value} />
      <div class="to-well">
        <Button label={scriptTexts.play} onPress={() => returnToWell(loop)} isPrimary />
      </div>
      <Log />
    </div>
  );
}

function ScriptCode({ script, failure }: { script: EditedScript; failure: Error | null }): JSX.Element {
  const { name, source, draft: typed } = script;
  const editor = useLoaded('editor', () => import('./code-editor').catch(reportLoadFailure));
  const [checked, setChecked] = useState<{ text?: string; mistake: Mistake | null }>({ mistake: null });
  useLayoutEffect(() => {
    const timer = setTimeout(() => setChecked({ text: typed, mistake: apply(name) }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  // Whoever goes straight on to share it means the code as it stands.
  useLayoutEffect(() => {
    const { opening } = history.present.peek();
    return () => {
      if (history.present.peek().opening === opening) apply(name);
    };
  }, []);

  const isOwnFailure = typed === undefined && scriptErrorOf(failure)?.script.source === source;
  const mistake = isOwnFailure
    ? mistakeOf(failure)
    : typed !== undefined && checked.text === typed
      ? checked.mistake
      : null;
  const idle = loaded(script).systems.find(
    (system) =>
      !(system.ofMatch ? matchEntriesOf(draft.value) : draft.value.systems).some(
        ({ name, off }) => name === system.name && !off,
      ),
  );
  const standing = source ? scriptTexts.lastGood : scriptTexts.notRunning;
  return (
    <>
      {editor ? (
        <editor.CodeEditor
          text={typed ?? source}
          mistake={mistake}
          openings={openings.value}
          onType={(text) => typeInto(name, text)}
          onLeave={focusWell}
        />
      ) : (
        <div class="code-editor" />
      )}
      <p class={mistake ? 'caution failure script-status' : 'note script-status'} role="status">
        {mistake
          ? [
              mistake.line && scriptTexts.atLine(mistake.line),
              mistake.reason.replace(/[^.?!]$/, '$&.'),
              !isOwnFailure && standing,
            ]
              .filter(Boolean)
              .join(' ')
          : typed === undefined
            ? idle
              ? scriptTexts.notListed(idle.name)
              : scriptTexts.running
            : scriptTexts.checking}
        {!mistake && <span class="for-keys"> {scriptTexts.keys}</span>}
      </p>
    </>
  );
}

function Log(): JSX.Element {
  const [text, setText] = useState('');
  const box = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const timer = setInterval(() => setText(logged.join('\n')), LOG_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    <pre ref={box} class="script-log" role="log" aria-live="off" aria-label={scriptTexts.log} tabIndex={0}>
      {text || scriptTexts.noLog}
    </pre>
  );
}

function Examples(): JSX.Element {
  const sources = useLoaded('examples', () => import('./sources').catch(reportLoadFailure));
  return (
    <>
      <p class="note">{scriptTexts.none}</p>
      <Button label={scriptTexts.write} onPress={() => openCode()} isPrimary />
      <h2 class="caption">{scriptTexts.examples}</h2>
      <div class="catalogue">
        {sources?.EXAMPLES.map(({ name, about, source }) => (
          <button
            type="button"
            data-group="mods"
            onClick={() => void addExample(name, source).catch(reportLoadFailure)}
          >
            <strong>{name}</strong> {say(about)}
          </button>
        ))}
      </div>
    </>
  );
}
