/** What a link begins with. */
export const pageAddress = (): string => location.href.split('#')[0];

export function download(name: string, text: string | Blob, ending = 'cellfall.json'): void {
  const url = URL.createObjectURL(new Blob([text, '\n'], { type: ending.endsWith('json') ? 'application/json' : '' }));
  Object.assign(document.createElement('a'), { href: url, download: `${name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
