import type { Analyst, Review } from '../players/analyst.ts';
import { ask, askAlongside } from './thinker.ts';

const NEVER = new AbortController().signal;

/** The analysis of both games, in the computers' worker. Quick verdicts overtake whatever else it is working on. */
export const workerAnalyst: Analyst = {
  verdicts: (record, effort, signal = NEVER) =>
    (effort === 'quick' ? ask : askAlongside)((api, ticket) => api.verdicts(ticket, record, effort), signal),
  outlooks: (record, from, signal = NEVER) => askAlongside((api, ticket) => api.outlooks(ticket, record, from), signal),
  review: (record, signal = NEVER) => askAlongside<Review | null>((api, ticket) => api.review(ticket, record), signal),
};
