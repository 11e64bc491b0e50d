/** A language's words for the parts of a path. `places` are the lists, whose items have numbers. */
export interface FieldWords {
  readonly ofRule: (name: string) => string;
  readonly ofSystem: (name: string) => string;
  readonly places: Readonly<Record<string, string>>;
  readonly names: Readonly<Record<string, string>>;
}

const lookUp = (table: FieldWords['names'], name: string): string | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

/** A field's path, as in `count-spins.then[0].amount`, in a player's words. A part that has none stays as a file spells it. */
export function fieldName(path: string, { names, ofRule, ofSystem, places }: FieldWords): string {
  const parts = path
    .replace(/^"|"$/g, '')
    .split(/[.[\]]+/)
    .filter(Boolean);
  const worded = (some: readonly string[]): string[] =>
    some.flatMap((part, index) => {
      const next = Number(some.at(index + 1));
      if (/^\d+$/.test(part) && index > 0) return [];
      return Number.isInteger(next) ? `${lookUp(places, part) ?? part} ${next + 1}` : (lookUp(names, part) ?? part);
    });
  const isOwn = parts.length > 1 && !lookUp(names, parts[0]) && !lookUp(places, parts[0]) && !/^\d+$/.test(parts[1]);
  const owner = RULE_FIELDS.includes(parts[1]) ? ofRule : ofSystem;
  const text = (
    isOwn && (owner === ofRule || parts.length === 2) ? [owner(parts[0]), ...worded(parts.slice(1))] : worded(parts)
  ).join(', ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const RULE_FIELDS = ['when', 'seconds', 'key', 'label', 'every', 'if', 'then'];
