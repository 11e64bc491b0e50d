// The package's entry `cellfall/scripts`. Importing it readies the sandbox, so that whatever has a script can be read and played.
import { refusal } from '../../engine/params';
import { scriptConsole } from '../../engine/script';
import { MAX_SCRIPT_NAME } from '../../formats/ruleset/script';
import { loadSandbox } from '../../rulesets/scripts/fetch-sandbox';
import { loaded } from '../../rulesets/scripts/loaded';

await loadSandbox();
scriptConsole.write = (text) => console.log(text);

/**
 * Loads the text of a module into the sandbox, and gives its exports. `name` is what errors and replays call it.
 * It rejects with the line and the cause.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/require-await -- as `import()` gives and fails
export async function loadScript(source: string, name = 'script'): Promise<Record<string, any>> {
  if (typeof source !== 'string') throw refusal('source', ['text'], source);
  if (typeof name !== 'string' || name.length > MAX_SCRIPT_NAME)
    throw refusal('name', ['textUpTo', MAX_SCRIPT_NAME], name);
  return loaded({ name, source }).exports;
}
