import * as v from 'valibot';
import { MAX_SCRIPT_CHARACTERS, MAX_SCRIPTS } from '../../rulesets/scripts/limits';
import { fields, label, listOf, text } from '../reading/shape';

export const MAX_SCRIPT_NAME = 64;
/** More than a script may have, so that what has grown too long can still be cut down. */
export const MAX_DRAFT_CHARACTERS = MAX_SCRIPT_CHARACTERS * 2;

const SCRIPT = { name: label(MAX_SCRIPT_NAME), source: text(MAX_SCRIPT_CHARACTERS) };

/** Only their form. What they do shows when they are loaded. */
export const Scripts = v.optional(listOf(fields(SCRIPT), MAX_SCRIPTS));

/** In a ruleset, a script may also have the text that its author is working on. */
export const EditedScripts = v.optional(
  listOf(fields({ ...SCRIPT, draft: v.optional(text(MAX_DRAFT_CHARACTERS)) }), MAX_SCRIPTS),
);
