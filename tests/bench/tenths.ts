const sum = (items, amountOf) => items.reduce((total, item) => total + amountOf(item), 0);

/**
 * Sorts stated chances into tenths. Each game is a list of `{ chance, won }`. Its cases share one outcome, so the
 * 95% margin takes whole games as its samples.
 */
export function tenthsOf(games) {
  return Array.from({ length: 10 }, (_, tenth) => {
    const behind = games
      .map((cases) => cases.filter(({ chance }) => Math.min(Math.floor(10 * chance), 9) === tenth))
      .filter((cases) => cases.length > 0);
    const all = behind.flat();
    const stated = sum(all, ({ chance }) => chance) / all.length;
    const happened = sum(all, ({ won }) => Number(won)) / all.length;
    const gap = happened - stated;
    const spread = sum(behind, (cases) => sum(cases, ({ chance, won }) => Number(won) - chance - gap) ** 2);
    const margin = (1.96 * Math.sqrt(spread)) / all.length;
    return { tenth, games: behind.length, cases: all.length, stated, happened, gap, margin };
  });
}
