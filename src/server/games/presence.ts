/** Who is connected to one game through one process. */
export interface Attendance {
  readonly seats: readonly string[];
  readonly watchers: number;
}

/** Who is at one game, through any process, and how long each of the other seats has been away. */
export class Presence {
  readonly #byProcess = new Map<string, Attendance>();
  /** When each seat was last here. Of one that is not in it, nothing is known from before `#since`. */
  readonly #leftAt = new Map<string, number>();
  readonly #since = performance.now();

  get watchers(): number {
    return [...this.#byProcess.values()].reduce((sum, { watchers }) => sum + watchers, 0);
  }

  /** Says whether anything has changed. */
  set(process: string, attendance: Attendance): boolean {
    const before = this.#byProcess.get(process) ?? { seats: [], watchers: 0 };
    for (const seat of before.seats) {
      this.#leftAt.set(seat, performance.now());
    }
    if (attendance.seats.length + attendance.watchers > 0) {
      this.#byProcess.set(process, attendance);
    } else {
      this.#byProcess.delete(process);
    }
    return before.watchers !== attendance.watchers || before.seats.join() !== attendance.seats.join();
  }

  isHere(seat: string): boolean {
    return [...this.#byProcess.values()].some(({ seats }) => seats.includes(seat));
  }

  /** In milliseconds. */
  timeAway(seat: string): number {
    return this.isHere(seat) ? 0 : performance.now() - (this.#leftAt.get(seat) ?? this.#since);
  }
}
