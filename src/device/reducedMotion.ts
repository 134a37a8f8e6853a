let query: MediaQueryList | undefined;

/** The device's own setting. It is asked in every frame, so the query is kept. */
export function prefersReducedMotion(): boolean {
  query ??= matchMedia('(prefers-reduced-motion: reduce)');
  return query.matches;
}
