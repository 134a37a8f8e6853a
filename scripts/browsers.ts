/** The oldest browsers that the page supports, by their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 } as const;

/** The same, as the bundler names them. It rewrites newer syntax for them, but adds no missing function. */
export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => `${name.replace('safari_', '')}${version}`,
);
