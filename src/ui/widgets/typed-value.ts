/** Uses what is typed in a box, and returns false if that was refused. */
type Commit = () => boolean;

const commits = new WeakMap<EventTarget, Commit>();

/** For a box whose text takes effect only when the typing ends. */
export function commitsBy(box: Element, commit: Commit): void {
  commits.set(box, commit);
  if (!isWatching) watchTyping();
}

const buttonPressedWhileTyping = ({ target }: Event): HTMLElement | null =>
  commits.has(document.activeElement ?? document) && target instanceof Element ? target.closest('button') : null;

let isWatching = false;

function watchTyping(): void {
  isWatching = true;
  // What was typed may add a line to the screen, and a press whose button moves away is no click. So the click ends the typing.
  document.addEventListener('mousedown', (event) => buttonPressedWhileTyping(event) && event.preventDefault());
  document.addEventListener('click', (event) => buttonPressedWhileTyping(event)?.focus(), true);
  window.addEventListener('pagehide', finishTyping);
}

/** Ends the typing before something else acts. False if the value was refused, and the action must not go ahead. */
export function finishTyping(): boolean {
  return (document.activeElement && commits.get(document.activeElement)?.()) ?? true;
}
