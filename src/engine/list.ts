// As `splice` does, but several times as fast on short lists, since no list of what was removed is made.

export function removeAt(list: unknown[], index: number): void {
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}
