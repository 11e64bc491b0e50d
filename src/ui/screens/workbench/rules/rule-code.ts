import type { RuleBody } from '../../../../rulesets/rule/rule';

/** A rule as a program would write it. */
export function codeOf(name: string, rule: RuleBody): string {
  const inline = (value: unknown): string => {
    if (typeof value === 'string') return `'${value.replace(/['\\]/g, '\\$&')}'`;
    if (typeof value !== 'object' || !value) return String(value);
    const keyOf = (key: string): string => (/^[a-z]+$/i.test(key) ? key : inline(key));
    return `{ ${Object.entries(value)
      .map(([key, part]) => `${keyOf(key)}: ${inline(part)}`)
      .join(', ')} }`;
  };
  const lines = Object.entries({ name, ...rule }).map(([key, value]) =>
    Array.isArray(value)
      ? `  ${key}: [\n${value.map((item) => `    ${inline(item)},\n`).join('')}  ],`
      : `  ${key}: ${inline(value)},`,
  );
  return ["import { defineRule } from 'cellfall';", '', 'export default defineRule({', ...lines, '});'].join('\n');
}
