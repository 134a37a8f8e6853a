/** What one notch of a wheel scrolls, by `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** How much a notch zooms, as a logarithm. */
const STEP = 0.12;

/** The factor by which a wheel's event zooms. */
export function wheelZoom({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const notches = Math.abs(deltaY) / (NOTCH[deltaMode] ?? 1);
  // A pinch on a trackpad comes as many small turns with Ctrl. A real wheel with Ctrl must go no faster than without.
  const pinch = ctrlKey && deltaMode === 0 ? Math.min(notches, STEP) : 0;
  return Math.exp(-Math.sign(deltaY) * Math.max(notches * STEP, pinch));
}
