/** Neighbours with the same key, kept together and in order. */
export function runs<T>(items: readonly T[], key: (item: T) => string): [T, ...T[]][] {
  const all: [T, ...T[]][] = [];
  for (const item of items) {
    const last = all.at(-1);
    if (last && key(last[0]) === key(item)) last.push(item);
    else all.push([item]);
  }
  return all;
}
