/** The way to a new version, once one is waiting. */
export function useUpdate(): (() => void) | null {
  return null;
}
