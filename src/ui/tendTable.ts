import { useSettings } from '../match/settings.ts';
import { useTable } from '../scene/table/tableState.ts';

/** Keeps the table in step with the settings, and with the wish for less motion. */
export function tendTable(): void {
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const pass = (): void => {
    const { quality, speed, muted } = useSettings.getState();
    useTable.setState({ quality, speed, muted, reducedMotion: lessMotion.matches });
  };
  useSettings.subscribe(pass);
  lessMotion.addEventListener('change', pass);
  pass();
}
