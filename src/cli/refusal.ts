/** The command cannot run as asked. Its message is all that the user needs to see. */
export class Refusal extends Error {}

/** The system's code for an error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
