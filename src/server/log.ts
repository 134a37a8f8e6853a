/** Takes one line. No key, name or whole game id is ever given to it. */
export type Log = (line: string) => void;

export function logToStandardError(line: string): void {
  console.error(`${new Date().toISOString()} ${line}`);
}

const REPEAT_PAUSE = 60_000;

/** Logs a line only if it has not been logged in the last minute. */
export function withoutRepeats(log: Log): Log {
  const recent = new Set<string>();
  return (line) => {
    if (!recent.has(line)) {
      recent.add(line);
      setTimeout(() => recent.delete(line), REPEAT_PAUSE).unref();
      log(line);
    }
  };
}

/** An error as part of one line. */
export function causeOf(error: unknown): string {
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (first instanceof Error ? first.message : String(first)).replace(/\s+/g, ' ');
}

/** The system's or a driver's code for an error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** A whole id is an invitation. This much tells games apart in a log. */
export function shortId(game: string): string {
  return game.slice(0, 6);
}
