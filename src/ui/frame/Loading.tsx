import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { beginLoading, useLoading } from '../messages/loading.ts';
import './loading.css';

/** Stands in for a part that is still loading. */
export function Pending(): null {
  useEffect(beginLoading, []);
  return null;
}

/** It shows only if the wait lasts. `also` is a wait that the caller knows of. */
export function LoadingSign({ also }: { readonly also?: boolean }): ReactElement | null {
  const { t } = useTranslation();
  const loading = useLoading((count) => count > 0);
  return loading || also ? <p className="loading">{t('page.loading')}</p> : null;
}
