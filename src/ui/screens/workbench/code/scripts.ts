// The scripts of the ruleset in the Workbench. What is typed is stored at once, and takes effect when it has no mistake.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { digest } from '../../../../engine/digest';
import { scriptConsole, scriptErrorOf, type Script } from '../../../../engine/script';
import type { System } from '../../../../engine/system';
import type { EditedScript, RulesetFile } from '../../../../formats/ruleset/ruleset-file';
import { MAX_DRAFT_CHARACTERS, MAX_SCRIPT_NAME } from '../../../../formats/ruleset/script';
import { cleanName } from '../../../../formats/saves/player-name';
import { scriptTexts } from '../../../../locales/en/scripts';
import type { workbenchTexts } from '../../../../locales/en/workbench';
import { reasonOf } from '../../../../locales/reason';
import type { RuleBody } from '../../../../rulesets/rule/rule';
import { scriptOfRule } from '../../../../rulesets/rule/rule-script';
import { vocabularyOf } from '../../../../rulesets/rule/vocabulary';
import { MAX_SCRIPT_CHARACTERS, MAX_SCRIPTS } from '../../../../rulesets/scripts/limits';
import { loadSandbox } from '../../../../rulesets/scripts/fetch-sandbox';
import { tunedListOf } from '../../../../runtime/lists/ruleset-mode';
import { tryScripts, withScript } from '../../../../runtime/lists/script-edits';
import { reportLoadFailure, tell, tellAhead } from '../../../stores/notices';
import { tabSignal } from '../../../stores/tab-storage';
import { draft, edit, history } from '../draft';
import { sentenceOf } from '../rules/rule-words';
import type { WorkbenchSession } from '../workbench-session';
import { catalogueWith } from '../../../../rulesets/scripts/loaded';

export interface Mistake {
  readonly reason: string;
  readonly line?: number;
}

const LINES_KEPT = 50;

export const shownPanel = tabSignal<keyof typeof workbenchTexts.panels>('panel', 'inspect');
/** The script that is shown, or else the first is. With null, the examples are. */
export const openName = tabSignal<string | null>('script', '');
/** It goes up each time that the code should get the focus. */
export const openings = signal(0);

/** Newest last. The page reads them a few times a second, since a system may write a thousand. */
export const logged: string[] = [];
scriptConsole.write = (text) => {
  if (logged.push(text) > LINES_KEPT) logged.shift();
};

const scriptsNow = (): readonly EditedScript[] => draft.peek().scripts ?? [];

export function mistakeOf(error: unknown): Mistake {
  const { reason = reasonOf(error), line } = scriptErrorOf(error) ?? {};
  return { reason, line };
}

function replaceDraft(file: RulesetFile, subject?: string): void {
  history.change({ ...history.present.peek(), file }, subject);
}

export function typeInto(name: string, text: string): void {
  const typed = (script: Script): EditedScript => ({
    name,
    source: script.source,
    ...(text !== script.source && { draft: text }),
  });
  edit({ scripts: scriptsNow().map((script) => (script.name === name ? typed(script) : script)) }, `script ${name}`);
}

/** What the trial logs is shown only if it fails. */
function failureInTrial(file: RulesetFile): Error | null {
  const shown = [...logged];
  try {
    tryScripts(file);
  } catch (error) {
    return error as Error;
  }
  logged.splice(0, Infinity, ...shown);
  return null;
}

/** Puts what has been typed to work, or says why not. */
export function apply(name: string): Mistake | null {
  const text = scriptsNow().find((script) => script.name === name)?.draft;
  if (text === undefined) return null;
  try {
    // An empty text would pass for a script that has not begun.
    const file = withScript(draft.peek(), name, text || ' ');
    const failure = failureInTrial(file);
    // What another script did wrong already is not this one's mistake.
    if (failure && failure.message !== failureInTrial(draft.peek())?.message) return mistakeOf(failure);
    history.amend({ ...history.present.peek(), file });
    logged.length = 0;
    return null;
  } catch (error) {
    return mistakeOf(error);
  }
}

export const removeScript = (name: string): void => replaceDraft(withScript(draft.peek(), name, null));

function open(name: string): void {
  [shownPanel.value, openName.value] = ['code', name];
  openings.value++;
}

/** One of the same name is replaced. With no name, it gets that of what it exports. */
export async function addScript({ name: given, source }: Script): Promise<void> {
  await loadSandbox();
  const name = cleanName(given, MAX_SCRIPT_NAME) || (/name: *['"]([\w-]{1,40})/.exec(source)?.[1] ?? 'script');
  const isNew = !scriptsNow().some((script) => script.name === name);
  if (isNew && scriptsNow().length >= MAX_SCRIPTS) tellAhead(scriptTexts.tooMany(MAX_SCRIPTS));
  else if (source.length > MAX_DRAFT_CHARACTERS) tellAhead(scriptTexts.tooLong(MAX_SCRIPT_CHARACTERS));
  else {
    history.endStep();
    if (isNew) edit({ scripts: [...scriptsNow(), { name, source: '' }] }, `script ${name}`);
    typeInto(name, source.replace(/\r\n?/g, '\n'));
    apply(name);
    history.endStep();
    open(name);
  }
}

function unusedName(name: string, others: readonly { name: string }[]): string {
  let unused = name;
  for (let number = 2; others.some((other) => other.name === unused); number++) unused = `${name}-${number}`;
  return unused;
}

/** Under a name that the ruleset does not have yet. */
export function addExample(name: string, source: string, scriptName = name): Promise<void> {
  const unused = unusedName(name, [...catalogueWith(scriptsNow()).values(), ...draft.peek().systems]);
  return addScript({
    name: unusedName(scriptName, scriptsNow()),
    source: source.replace(`name: '${name}'`, `name: '${unused}'`),
  });
}

/** Opens a script's system, or a copy of one of ours in its place, or else a first example. */
export function openCode(system?: System, ofMatch = false): void {
  if (system?.script) open(system.script.name);
  else addFrom(system, ofMatch).catch(reportLoadFailure);
}

/** Puts code that does the same in a rule's place, as one step. */
export function turnIntoScript(rule: System): void {
  loadSandbox()
    .then(() => {
      const file = draft.peek();
      if (scriptsNow().length >= MAX_SCRIPTS) {
        tell(scriptTexts.tooMany(MAX_SCRIPTS));
        return;
      }
      const list = tunedListOf(file.systems, catalogueWith(file.scripts));
      const source = scriptOfRule(rule, list, sentenceOf(rule.rule as RuleBody, vocabularyOf(list)));
      const name = unusedName(rule.name, scriptsNow());
      const systems = file.systems.map((entry) =>
        entry.name === rule.name ? { name: entry.name, params: {}, ...(entry.off && { off: true }) } : entry,
      );
      edit({ systems, scripts: [...scriptsNow(), { name, source }] });
      open(name);
    })
    .catch(reportLoadFailure);
}

async function addFrom(system: System | undefined, ofMatch: boolean): Promise<void> {
  const { FIRST, FIRST_OF_MATCH, sourceOf } = await import('./sources');
  const first = ofMatch ? FIRST_OF_MATCH : FIRST;
  if (system) await addScript({ name: unusedName(system.name, scriptsNow()), source: sourceOf(system) });
  // It is there to be written over, so its script is not named after it.
  else await addExample(first.name, first.source, 'script');
}

/** The scripts that last failed in a game, by a checksum, and how. */
const failed = tabSignal<{ scripts: string; message: string } | null>('script-failure', null);
let isReloaded = failed.peek() !== null;

const checksumOf = ({ scripts = [] }: RulesetFile): string => digest(scripts.map(({ source }) => source).join());

/** Whether these scripts had just failed when the page was loaded. They are then not run until the player says so. */
export const hasFailed = (file: RulesetFile): boolean => isReloaded && failed.peek()?.scripts === checksumOf(file);

/** Notes a script's failure for a reload, and gives new code a game to run in. */
export function useScriptFailures({ loop }: WorkbenchSession, sources: string, restart: () => void): void {
  const failure = loop.failure.value;
  useLayoutEffect(() => {
    if (hasFailed(draft.peek())) loop.fail(new Error(failed.peek()?.message));
    else if (loop.failure.peek() ?? loop.phase.peek() === 'over') restart();
    else failed.value = null;
    isReloaded = false;
  }, [sources]);
  useLayoutEffect(() => {
    if (scriptErrorOf(failure)) failed.value = { scripts: checksumOf(draft.peek()), message: reasonOf(failure) };
  }, [failure]);
}
