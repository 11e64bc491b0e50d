/** Whether the key belongs to the browser or the system, as Ctrl+R does. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** The keys that scroll a page or work a menu. */
export function isPageKey(code: string): boolean {
  return /^(Arrow.*|Space|(Numpad)?Enter|Tab)$/.test(code);
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('[type=text], textarea, .code-editor');
}
