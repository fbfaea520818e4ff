import { collections } from '@cobijo/domain/registry/collections';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { SearchX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { Button } from '@/ui/button';
import { UnreadyView } from '@/ui/live-view';
import { Page, PageHeading } from '@/ui/page';
import { EmptyState } from '@/ui/states';
import { BackToClaims } from '../parts/links';
import { ClaimView } from './claim-view';

export function ClaimPage() {
  const { id = '' } = useParams();
  const live = useLiveRecord(ID_PATTERN.test(id) ? collections.claims.doc(id) : null);
  // The rules answer alike for someone else's claim and for one that does not exist.
  const isMissing = live.status === 'ready' || live.status === 'error';
  const retry = live.status === 'error' && (
    <Button variant="secondary" onClick={live.retry}>
      Reintentar
    </Button>
  );
  return (
    <Page title="Siniestro" width="wide">
      {live.status === 'ready' && live.data ? (
        <ClaimView key={id} stored={live.data} />
      ) : (
        <>
          <PageHeading back={<BackToClaims />} title="Siniestro" />
          {isMissing ? (
            <EmptyState title="No pudimos abrir este siniestro" icon={SearchX} action={retry}>
              Revise que haya ingresado con la cuenta del titular que lo denunció.
            </EmptyState>
          ) : (
            <UnreadyView state={live} />
          )}
        </>
      )}
    </Page>
  );
}
