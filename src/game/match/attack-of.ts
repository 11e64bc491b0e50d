import { checkParam, resolveParams } from '../../engine/params';
import { ATTACK_TABLES, linesOf, type AttackTable, type Clear } from '../../rules/attack';

const COUNT = { default: 0, min: 0, max: 1_000_000 };
const CLEAR_PARAMS = {
  lines: { ...COUNT, max: 50 },
  spin: { default: 'none', choices: ['none', 'mini', 'full'] },
  combo: COUNT,
  b2b: COUNT,
  allClear: { default: false },
} as const;

/** The lines that a clear sends under a table, before cancelling, margin time and surge. */
export function attackOf(clear: Pick<Clear, 'lines'> & Partial<Clear>, table: AttackTable = 'charging'): number {
  checkParam('table', { default: 'charging', choices: ATTACK_TABLES }, table);
  return linesOf(resolveParams('clear', CLEAR_PARAMS, clear), table);
}
