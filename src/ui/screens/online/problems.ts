import { INVITATION_PATH, type Invitation, makeInvitationLink } from '../../../online/links.ts';
import type { Action } from '../../../online/protocol.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { describeOnlineProblem, type OnlineProblem } from '../../../words/describeOnlineProblem.ts';
import { type Notice, notify, useNotice } from '../../kit/notices.tsx';
import { ownSite } from './serverOffer.ts';

/** No stored copy answers an invitation's path, so this brings the version that the server has. */
export function loadNewestPage(invitation?: Invitation): void {
  location.assign(invitation ? makeInvitationLink(ownSite(), invitation) : `${ownSite()}${INVITATION_PATH}#join=`);
}

/** Has the version that is being stored take over as soon as it is whole, with no reload. */
async function adoptStoredVersion(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  const takeOver = (): void => registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
  await registration?.update();
  registration?.installing?.addEventListener('statechange', takeOver);
  takeOver();
}

/**
 * Takes the invitation out of the address. A page that came by that path is the server's newest,
 * and the copy that is stored for offline use has to follow, or a reload would bring an older one back.
 */
export function leaveInvitationAddress(): void {
  if (location.pathname.endsWith(`/${INVITATION_PATH}`)) {
    adoptStoredVersion().catch(() => undefined);
  }
  history.replaceState(history.state, '', ownSite() + location.search);
}

export function noticeOf(problem: OnlineProblem, invitation?: Invitation): Notice {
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

let lastRefusal: Notice | null = null;

/** Says whether the server did it, and tells the user why not. That is said until something else has worked. */
export async function attempt(connection: SocketConnection, action: Action): Promise<boolean> {
  const answer = await connection.act(action);
  if (!answer.ok && connection.channel.is !== 'ended') {
    lastRefusal = noticeOf(answer);
    notify(lastRefusal);
  } else if (answer.ok && useNotice.getState().notice === lastRefusal) {
    notify(null);
  }
  return answer.ok;
}
