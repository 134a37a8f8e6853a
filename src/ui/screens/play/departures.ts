import { createContext, use } from 'react';
import type { Departures } from '../../../referee/match.ts';

export const NO_DEPARTURES: Departures = { resigned: [], replaced: [], borrowed: [] };

/** It is asked at each drawing, as an online game's seats change before its table does. */
export const DeparturesNow = createContext<() => Departures>(() => NO_DEPARTURES);

export function useDepartures(): Departures {
  return use(DeparturesNow)();
}
