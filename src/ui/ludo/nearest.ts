export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Pointer {
  readonly clientX: number;
  readonly clientY: number;
}

/** How far from its middle a target still answers, in its own widths. It covers a yard from any of its nests. */
const REACH = 2.1;
const FINGERTIP = 44;

/** The target whose middle is nearest to a pointer, unless all are far away. */
export function nearest<Target extends { readonly box: Box }>(
  targets: readonly Target[],
  { clientX, clientY }: Pointer,
): Target | undefined {
  const distanceTo = ({ box }: Target): number =>
    Math.hypot(box.left + box.width / 2 - clientX, box.top + box.height / 2 - clientY);
  return targets
    .filter((target) => distanceTo(target) <= REACH * Math.max(target.box.width, FINGERTIP))
    .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
}
