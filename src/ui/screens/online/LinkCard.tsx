import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { type Invitation, makeInvitationLink } from '../../../online/links.ts';
import { reachOf } from '../../../online/offer.ts';
import { ShareLink } from '../../kit/ShareLink.tsx';
import { ownSite, useServerOffer } from './serverOffer.ts';

function QrCode({ link }: { readonly link: string }): ReactElement {
  const { t } = useTranslation();
  const { size, data } = useMemo(() => encode(link, { ecc: 'M', border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('online.link.code')}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}

/** A link as text, as a QR code and for the device's Share, with a word on who can open it. */
export function LinkCard({ invitation, label }: { invitation: Invitation; label: string }): ReactElement {
  const { t } = useTranslation();
  const offer = useServerOffer();
  const site = (offer?.is === 'online' && offer.network[0]) || ownSite();
  const link = makeInvitationLink(site, invitation);
  const reach = reachOf(new URL(site).hostname);
  return (
    <div className="link-card">
      <QrCode link={link} />
      <input type="text" readOnly aria-label={label} value={link} onFocus={(event) => event.target.select()} />
      <div className="link-buttons">
        <ShareLink link={async () => link} copyLabel={t('online.link.copy')} className="button" />
      </div>
      {reach !== 'public' && offer && (
        <p>
          <small className={reach === 'local' ? 'warning' : undefined}>{t(`online.link.${reach}`)}</small>
        </p>
      )}
    </div>
  );
}
