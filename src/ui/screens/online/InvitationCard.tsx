import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Invitation, makeInvitationLink } from '../../../online/links.ts';
import { reachOf } from '../../../online/offer.ts';
import { LinkCard } from '../../kit/LinkCard.tsx';
import { ownSite, useServerOffer } from './serverOffer.ts';

/** The link to an online game, with a word on who can open it. */
export function InvitationCard({ invitation, label }: { invitation: Invitation; label: string }): ReactElement {
  const { t } = useTranslation();
  const offer = useServerOffer();
  const site = (offer?.is === 'online' && offer.network[0]) || ownSite();
  const reach = reachOf(new URL(site).hostname);
  const note = reach !== 'public' && offer && (
    <small className={reach === 'local' ? 'warning' : undefined}>{t(`online.link.${reach}`)}</small>
  );
  return <LinkCard link={makeInvitationLink(site, invitation)} label={label} note={note} />;
}
