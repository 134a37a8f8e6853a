import { guardRepeatedKeys } from './repeatedKeys.ts';
import { guardRepeatedTaps } from './repeatedTaps.ts';
import './tapCover.css';

/** One guard for the whole page: a repeated press goes to the control that got the first, or to none. */
export function guardPresses(): void {
  guardRepeatedTaps();
  guardRepeatedKeys();
}
