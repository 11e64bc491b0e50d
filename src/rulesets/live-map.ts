/**
 * Things by name. Under the development server, an edited file runs its catalogue's module again; that refills the
 * map that the page already holds, so nothing else has to reload.
 */
export function liveMap<T extends { readonly name: string }>(
  hot: { readonly data: unknown } | undefined,
  files: Record<string, { default?: T }>,
): ReadonlyMap<string, T> {
  const kept = (hot?.data ?? {}) as { map?: Map<string, T> };
  const map = (kept.map ??= new Map());
  map.clear();
  for (const [path, { default: item }] of Object.entries(files)) {
    // A file that has only just been created exports nothing yet.
    if (!item) continue;
    if (map.has(item.name)) console.warn(`${path} is left out, because another file has the name "${item.name}".`);
    else map.set(item.name, item);
  }
  return map;
}
