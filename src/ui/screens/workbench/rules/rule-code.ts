import type { RuleBody } from '../../../../rulesets/rule/rule';

import { literal } from '../../../../rulesets/rule/rule-script';

/** A rule as a program would write it. */
export function codeOf(name: string, rule: RuleBody): string {
  const lines = Object.entries({ name, ...rule }).map(([key, value]) =>
    Array.isArray(value)
      ? `  ${key}: [\n${value.map((item) => `    ${literal(item)},\n`).join('')}  ],`
      : `  ${key}: ${literal(value)},`,
  );
  return ["import { defineRule,literal } from 'cellfall';", '', 'export default defineRule({', ...lines, '});'].join(
    '\n',
  );
}
