import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { ShareLink } from './ShareLink.tsx';
import './linkCard.css';

/** Past this, a code's squares are too fine for one phone to read from another. */
const LONGEST_IN_CODE = 420;
/** A longer link does without some of the error correction, for larger squares. */
const LONGEST_WELL_CORRECTED = 120;

export function fitsQrCode(link: string): boolean {
  return link.length <= LONGEST_IN_CODE;
}

export function QrCode({ link }: { readonly link: string }): ReactElement {
  const { t } = useTranslation();
  const { size, data } = useMemo(
    () => encode(link, { ecc: link.length > LONGEST_WELL_CORRECTED ? 'L' : 'M', boostEcc: true, border: 4 }),
    [link],
  );
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('online.link.code')}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}

interface LinkCardProps {
  readonly link: string;
  readonly label: string;
  readonly note?: ReactNode;
}

/** A link as text, for the device's Share and, if it is short enough, as a QR code. */
export function LinkCard({ link, label, note }: LinkCardProps): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="link-card">
      {fitsQrCode(link) && <QrCode link={link} />}
      <input type="text" readOnly aria-label={label} value={link} onFocus={(event) => event.target.select()} />
      <div className="link-buttons">
        <ShareLink key={link} link={async () => link} copyLabel={t('online.link.copy')} className="button" />
      </div>
      {note && <p>{note}</p>}
    </div>
  );
}
