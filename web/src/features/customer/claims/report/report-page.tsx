import { CLAIM_TYPES } from '@cobijo/domain/cover/claims/claim-types';
import { useEffect, useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { prefetch } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { reportToOpen } from '@/shared/cover/claims/report-draft';
import { Card } from '@/ui/card';
import { Page, PageHeading } from '@/ui/page';
import { BackToClaims } from '../parts/links';
import { useEventPhrase } from '../parts/use-event-phrase';
import { ReportForm } from './report-form';

export function ReportPage() {
  const { id } = useMember();
  const phraseOf = useEventPhrase();
  const navigate = useNavigate();
  const [start] = useState(() => reportToOpen(id));
  useEffect(() => prefetch(() => import('../claim/claim-page')), []);
  if (!start) return <Navigate to={paths.claims} replace />;
  const phrase = phraseOf(CLAIM_TYPES[start.benefit].caseOf ?? start.benefit);
  // The tab's title stays in the browser's history, so it does not say what happened.
  return (
    <Page title="Denunciar un siniestro" width="narrow">
      <PageHeading back={<BackToClaims />} title={phrase} />
      <Card>
        <ReportForm
          start={start}
          onReported={(claimId) => void navigate(paths.claim(claimId), { replace: true })}
        />
      </Card>
    </Page>
  );
}
