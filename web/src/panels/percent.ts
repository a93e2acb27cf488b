/** A probability as a whole percentage that never rounds the possible to 0 or the uncertain to 100. */
export function percent(p: number): string {
  if (p > 0 && p < 0.005) return "<1%";
  if (p >= 0.995 && p < 1) return ">99%";
  return `${Math.round(p * 100)}%`;
}
