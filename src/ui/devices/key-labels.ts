const NAMED: Readonly<Partial<Record<string, string>>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

export function keyLabel(code: string): string {
  return NAMED[code] ?? code.replace(/^(Key|Digit)/, '');
}
