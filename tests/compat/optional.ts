/** Features that a supported browser lacks, and why the page works without them. A name covers what stands under it. */
export const OPTIONAL_FEATURES = {
  'api.Navigator.share': 'Share is offered only where it exists.',
  'api.Navigator.userActivation': 'Without it, a sound before the first press is merely refused.',
  'api.UserActivation': 'As above.',
  'api.Navigator.wakeLock': 'The screen may go to sleep.',
  'api.WakeLock': 'As above.',
  'api.WakeLockSentinel': 'As above.',
  'api.Clipboard': 'Each way to copy falls back on an older one.',
  'api.ClipboardItem': 'As above.',
  'css.at-rules.page': 'The printer keeps its own margins.',
  'css.properties.break-after': 'A printed heading may end a page.',
  'css.properties.print-color-adjust': 'The bundler adds the prefixed form.',
  'css.properties.cursor': 'A touch screen has no cursor.',
  'css.properties.forced-color-adjust': 'Safari has no forced colours.',
  'css.properties.text-size-adjust': 'Only phones enlarge text by themselves.',
  'css.properties.text-wrap': 'Lines are less even.',
  'css.properties.-webkit-tap-highlight-color': 'Only browsers that have it highlight a tap.',
};
