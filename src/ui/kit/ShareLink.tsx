import { Link, Share2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';

export interface ShareLinkProps {
  /** Makes the link, at the press. If it rejects, nothing happens. */
  readonly link: () => Promise<string>;
  readonly copyLabel: string;
  /** The class of the buttons. */
  readonly className: string;
  /** It is an icon alone, and only copies. */
  readonly isBrief?: boolean;
}

/** Safari allows a write only during the press, so the clipboard is handed the promise of a link. */
async function copy(link: Promise<string>): Promise<void> {
  try {
    const text = link.then((made) => new Blob([made], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  } catch {
    await navigator.clipboard.writeText(await link);
  }
}

/** Plain HTTP has no clipboard, but the older command still copies what is selected. */
function copyFrom(field: HTMLInputElement): boolean {
  field.focus();
  field.select();
  return document.execCommand('copy');
}

async function share(link: Promise<string>): Promise<void> {
  await navigator.share({ title: document.title, url: await link }).catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'AbortError')) {
      throw error;
    }
  });
}

/** Copies a link, or hands it to the device's own Share. It is shown too, for wherever neither works. */
export function ShareLink({ link, copyLabel, className, isBrief }: ShareLinkProps): ReactElement {
  const { t } = useTranslation();
  const [shown, setShown] = useState<{ link: string; copied: boolean } | null>(null);
  const field = useRef<HTMLInputElement>(null);

  const copyByField = (text: string): void => {
    flushSync(() => setShown({ link: text, copied: false }));
    setShown({ link: text, copied: field.current !== null && copyFrom(field.current) });
  };
  const onCopy = (): Promise<void> => {
    const made = link();
    return copy(made).then(
      async () => setShown({ link: await made, copied: true }),
      () => made.then(copyByField, () => undefined),
    );
  };
  const onShare = (): Promise<void> => {
    const made = link();
    return share(made).catch(() => made.then(copyByField, () => undefined));
  };

  return (
    <>
      <button type="button" className={className} title={isBrief ? copyLabel : undefined} onClick={onCopy}>
        <Link aria-hidden />
        <span className={isBrief ? 'unseen' : undefined}>{copyLabel}</span>
      </button>
      {'share' in navigator && !isBrief && (
        <button type="button" className={className} onClick={onShare}>
          <Share2 aria-hidden />
          {t('page.menu.share')}
        </button>
      )}
      <div aria-live="polite">
        {shown && (
          <label className="field menu-link">
            {t(shown.copied ? 'page.menu.copied' : 'page.menu.copyByHand')}
            <input ref={field} type="text" readOnly value={shown.link} onFocus={(event) => event.target.select()} />
          </label>
        )}
      </div>
    </>
  );
}
