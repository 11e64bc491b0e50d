/** Uses what is typed in a box, and returns false if that was refused. */
type Commit = () => boolean;

const commits = new WeakMap<EventTarget, Commit>();

/** For a box whose text takes effect only when the typing ends. */
export function commitsBy(box: Element, commit: Commit): void {
  commits.set(box, commit);
}

/** Ends the typing before something else acts. False if the value was refused, and the action must not go ahead. */
export function finishTyping(): boolean {
  return (document.activeElement && commits.get(document.activeElement)?.()) ?? true;
}
