import { type ReactElement, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { FailureBoundary, type FailureBoundaryProps } from '../../scene/table/FailureBoundary.tsx';

/** How many parts of the page somebody is waiting for. */
const useLoading = create<number>(() => 0);

/** Has the page say that it is loading, until the returned function is called. */
function beginLoading(): () => void {
  useLoading.setState((count) => count + 1, true);
  return () => useLoading.setState((count) => count - 1, true);
}

export function whileLoading<Loaded>(loading: Promise<Loaded>): Promise<Loaded> {
  return loading.finally(beginLoading());
}

/** Stands in for a part that is still loading. */
function Pending(): null {
  useEffect(beginLoading, []);
  return null;
}

/** It shows only if the wait lasts. `also` is a wait that the caller knows of. */
export function LoadingSign({ also }: { readonly also?: boolean }): ReactElement | null {
  const { t } = useTranslation();
  const loading = useLoading((count) => count > 0);
  return loading || also ? <p className="loading">{t('page.loading')}</p> : null;
}

/** Keeps a part that is still loading, or cannot load, from blanking the page. */
export function ErrorBoundary({ children, onFailure }: FailureBoundaryProps): ReactElement {
  return (
    <FailureBoundary onFailure={onFailure}>
      <Suspense fallback={<Pending />}>{children}</Suspense>
    </FailureBoundary>
  );
}
