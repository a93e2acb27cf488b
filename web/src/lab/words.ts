/** An id as a heading. */
export const titled = (id: string): string =>
  id.charAt(0).toUpperCase() +
  heading(id)
    .slice(1)
    .replace(/(?<=[a-z])-/g, " ");

/** A table's heading as it is written, such as "-3 to 3". */
export const heading = (key: string): string => key.replace(/-(or|to)-/, " $1 ");

export const last = (path: readonly string[]): string => path.at(-1) ?? "";

/** A share to a tenth of a per cent, which never rounds the possible to nothing. */
export const fine = (p: number): string => (p > 0 && p < 0.0005 ? "<0.1%" : `${(100 * p).toFixed(1)}%`);

export const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`.replace("-", "−"));
