// The scripts that have been loaded.
import { errorWithFacts, quote } from '../../engine/params';
import { ScriptError, type Script } from '../../engine/script';
import type { System } from '../../engine/system';
import { useOwn } from '../../pieces/catalogue';
import { type ResolvedRuleset, scriptsOf } from '../resolved-ruleset';
import { SYSTEMS } from '../system-catalogue';
import type { LoadedScript } from './bridge';
import { loadSandbox, loadSandboxFor, sandbox } from './fetch-sandbox';

export function loaded(script: Script): LoadedScript {
  if (sandbox) return sandbox.load(script);
  const message = `This has the script ${quote(script.name)}. To play it, import 'cellfall/scripts' first.`;
  throw errorWithFacts(message, 'needsSandbox', script.name);
}

/** The rotations, randomizers and piece sets of some scripts. */
export const ownOf = (scripts: readonly Script[] = []): LoadedScript['values'] =>
  scripts.flatMap((script) => loaded(script).values);

/** Where the names of a list are looked up. A script's system takes the place of one of its name. Its other exports get theirs too. */
export function catalogueWith(
  scripts: readonly Script[] = [],
  usual: ReadonlyMap<string, System> = SYSTEMS,
): ReadonlyMap<string, System> {
  useOwn(ownOf(scripts));
  if (scripts.length === 0) return usual;
  const own = new Map<string, System>();
  for (const script of scripts) {
    for (const system of loaded(script).systems) {
      const other = own.get(system.name)?.script;
      if (other) throw new ScriptError(script, `The script "${other.name}" has a system "${system.name}" too.`);
      own.set(system.name, system);
    }
  }
  return new Map([...usual, ...own]);
}

/** Where a list is stored, a script's systems are found before all others. So a program's list must not have another of such a name. */
export function checkNoneHidden(rules: ResolvedRuleset): void {
  const scripts = scriptsOf(rules);
  if (scripts.length === 0) return;
  const catalogue = catalogueWith(scripts);
  for (const { system } of rules.systems) {
    const { script } = catalogue.get(system.name) ?? {};
    if (script && script.source !== system.script?.source && !system.rule)
      throw new ScriptError(
        script,
        `Its system "${system.name}" would take the place of another of that name. Rename one.`,
      );
  }
}

/** Runs a reader, and sees to it that what it has read can be played. */
export async function withScripts<T>(read: () => T): Promise<T> {
  let data: T;
  try {
    data = read();
  } catch (error) {
    if ((Object((error as Error).cause) as { key?: string }).key !== 'needsSandbox') throw error;
    await loadSandbox();
    return read();
  }
  await loadSandboxFor(data);
  return data;
}
