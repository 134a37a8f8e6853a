import { whileLoading } from '../messages/loading.ts';
import { reportUnloaded } from '../messages/notices.ts';
import type { Driver } from '../navigation/driver.ts';
import { currentScreen, visit } from '../navigation/navigation.ts';

/** Visits a driver whose code has yet to load, unless the user has gone elsewhere meanwhile. */
export function visitWhenLoaded(load: () => Promise<Driver>): void {
  const askedFrom = currentScreen();
  whileLoading(load()).then(
    (driver) => (currentScreen() === askedFrom ? visit(driver) : driver.close()),
    reportUnloaded,
  );
}
