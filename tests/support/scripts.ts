import { readFileSync } from 'node:fs';
import { rulesetData } from '../../src/formats/ruleset/ruleset-file';
import { findMode } from '../../src/runtime/blocks/options';
import { rulesetOf } from '../../src/runtime/lists/ruleset-mode';
import { withScript } from '../../src/runtime/lists/script-edits';
import '../../src/runtime/scripts';

export const example = (name: string) => readFileSync(`examples/scripts/${name}.ts`, 'utf8');

export const systemSource = (declared: string) =>
  `import * as c from 'cellfall';\nexport default c.defineSystem({ name: 'mine', ${declared} });`;

/** A mode's ruleset with a script added, as its file has it. */
export const scripted = (source: string, mode = 'marathon', name = 'Scripted') =>
  rulesetData({ ...withScript(rulesetOf(findMode(mode)), 'mine', source), name });
