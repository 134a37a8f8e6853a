import type { Invitation } from '../../online/links.ts';
import type { Action } from '../../online/protocol.ts';
import type { SocketConnection } from '../../online/socketConnection.ts';
import { describeOnlineProblem, type OnlineProblem } from '../../words/describeOnlineProblem.ts';
import { type Notice, notify } from '../messages/notices.ts';
import { loadNewestPage } from './newestPage.ts';

function noticeOf(problem: OnlineProblem, invitation?: Invitation): Notice {
  const update: Notice['action'] = { label: (t) => t('page.notice.update'), run: () => loadNewestPage(invitation) };
  return {
    kind: 'error',
    text: (t) => describeOnlineProblem(t, problem),
    ...(problem.why === 'oldClient' && { action: update }),
  };
}

/** An update leads back to the `invitation`. */
export function reportOnlineProblem(problem: OnlineProblem, invitation?: Invitation): void {
  notify(noticeOf(problem, invitation));
}

/** Says whether the server did it, and tells the user why not. */
export async function attempt(connection: SocketConnection, action: Action): Promise<boolean> {
  const answer = await connection.act(action);
  if (!answer.ok && connection.channel.is !== 'ended') {
    notify(noticeOf(answer));
  }
  return answer.ok;
}
