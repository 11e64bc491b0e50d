import { checkParam, type NumberParam } from '../engine/params';

/** A command's flags that are numbers, each checked against its range. */
export function readNumbers<Name extends string>(
  params: Record<Name, NumberParam>,
  flags: Partial<Record<NoInfer<Name>, string>>,
): Record<Name, number> {
  const entries = Object.entries<NumberParam>(params).map(([name, param]) => {
    const text = flags[name as Name] ?? String(param.default);
    return [name, checkParam(`--${name}`, param, /^\d*\.?\d+$/.test(text) ? Number(text) : text)];
  });
  return Object.fromEntries(entries) as Record<Name, number>;
}
