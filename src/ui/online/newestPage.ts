import { INVITATION_PATH, type Invitation, makeInvitationLink } from '../../online/links.ts';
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
