import fontUrl from '@fontsource-variable/oxanium/files/oxanium-latin-wght-normal.woff2?inline';
import css from './embed.css?inline';

/** Adds an element whose styles neither reach the page nor come from it. It goes when `ending` is aborted. */
export function addShadow(parent: HTMLElement, ending: AbortSignal): ShadowRoot {
  const element = parent.appendChild(document.createElement('cellfall-player'));
  const root = element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  // A rem is the page's to set, even in here.
  sheet.replaceSync(css.replace(/([\d.]+)rem\b/g, (_, rems: string) => `${Number(rems) * 16}px`));
  root.adoptedStyleSheets = [sheet];

  // A font can only be the document's, so it has a name that no page would use.
  const font = new FontFace('Cellfall Oxanium', `url(${fontUrl})`, { weight: '200 800' });
  document.fonts.add(font);
  ending.addEventListener('abort', () => {
    document.fonts.delete(font);
    element.remove();
  });
  return root;
}
