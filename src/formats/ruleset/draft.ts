import * as v from 'valibot';
import { count, date, fields, readShape, text } from '../reading/shape';
import type { Format } from '../reading/versions';
import { checkRulesetFile, rulesetData } from './ruleset-file';

export const DRAFT: Format = { noun: 'ruleset', migrations: [] };

const Shape = fields({
  version: count(),
  /** As a rule a checksum of the ruleset, so that two tabs never write over each other. */
  id: text(),
  changedAt: date,
  ruleset: v.pipe(v.unknown(), v.transform(checkRulesetFile), v.transform(rulesetData)),
});

/** A ruleset that has been in the Workbench, and is not in Solo. */
export type Draft = v.InferOutput<typeof Shape>;

export const checkDraft = (record: unknown): Draft => readShape(DRAFT, Shape, record);
