// As `splice` does, but several times as fast on short lists, since no list of what was removed is made.

export function removeAt(list: unknown[], index: number): void {
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

export function insertInOrder(list: number[], value: number): void {
  let at = list.push(value) - 1;
  for (; at > 0 && list[at - 1] > value; at--) list[at] = list[at - 1];
  list[at] = value;
}
