/** Milliseconds that never jump, as the time of day can. */
export type Clock = () => number;

/** Who is connected to one game through one process. */
export interface Attendance {
  readonly seats: readonly string[];
  /** Those of the seats at which nobody could be nudged. */
  readonly programs: readonly string[];
  readonly watchers: number;
}

export const NOBODY: Attendance = { seats: [], programs: [], watchers: 0 };

/** Who is at one game, through any process, and how long each of the other seats has been away. */
export class Presence {
  readonly #byProcess = new Map<string, Attendance>();
  /** When each seat was last here. Of one that is not in it, nothing is known from before `#since`. */
  readonly #leftAt = new Map<string, number>();
  readonly #since: number;
  readonly #now: Clock;

  constructor(now: Clock) {
    this.#now = now;
    this.#since = now();
  }

  get watchers(): number {
    return [...this.#byProcess.values()].reduce((sum, { watchers }) => sum + watchers, 0);
  }

  /** Says whether anything has changed. */
  set(process: string, attendance: Attendance): boolean {
    const before = this.#byProcess.get(process) ?? NOBODY;
    for (const seat of before.seats) {
      this.#leftAt.set(seat, this.#now());
    }
    if (attendance.seats.length + attendance.watchers > 0) {
      this.#byProcess.set(process, attendance);
    } else {
      this.#byProcess.delete(process);
    }
    const factsOf = ({ seats, programs, watchers }: Attendance): string => [seats, programs, watchers].join(' ');
    return factsOf(before) !== factsOf(attendance);
  }

  isHere(seat: string): boolean {
    return [...this.#byProcess.values()].some(({ seats }) => seats.includes(seat));
  }

  isProgram(seat: string): boolean {
    for (const { programs } of this.#byProcess.values()) {
      if (programs.includes(seat)) {
        return true;
      }
    }
    return false;
  }

  /** In milliseconds. */
  timeAway(seat: string): number {
    return this.isHere(seat) ? 0 : this.#now() - (this.#leftAt.get(seat) ?? this.#since);
  }
}
