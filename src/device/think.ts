import type { Question } from './thinker.ts';

let thinker: typeof import('./thinker.ts') | undefined;

/** Asks the computer player, whose code is no part of the first load. */
export async function think<Answer>(question: Question<Answer>, signal: AbortSignal): Promise<Answer> {
  thinker ??= await import('./thinker.ts');
  return thinker.ask(question, signal);
}

export function stopThinking(): void {
  thinker?.dismissThinker();
}
