/** What a link begins with. */
export const pageAddress = (): string => location.href.split('#')[0];

export function download(name: string, json: string | Blob): void {
  const url = URL.createObjectURL(new Blob([json, '\n'], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: `${name}.cellfall.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
