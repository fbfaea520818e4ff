import { benefitName } from '@cobijo/domain/cover/claims/describe-facts';
import { claimRoutes } from '@cobijo/domain/cover/claims/downloads';
import { claimOn } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useState } from 'react';
import { useToday } from '@/lib/use-today';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import { FileButton } from '@/shared/files/file-button';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { PageHeading } from '@/ui/page';
import { BackToClaims } from '../parts/links';
import { ClaimDialog, type DialogName } from './claim-dialogs';
import styles from './claim.module.css';
import { DocumentsCard } from './documents-card';
import { NextStepCard } from './next-step-card';
import { PaymentCard } from './payment-card';
import { ReportCard, SharingCard } from './report-card';
import { TimelineCard } from './timeline-card';

function Receipt({ claim: { id, number, reportedOn } }: { claim: Claim }) {
  return (
    <Notice
      tone="success"
      title="Recibimos su denuncia"
      action={
        <FileButton
          route={claimRoutes.claimReceipt(id)}
          mode="download"
          variant="secondary"
          size="sm"
        >
          Descargar la constancia
        </FileButton>
      }
    >
      Quedó registrada el {formatDay(reportedOn)} con el número{' '}
      <strong className={styles.whole}>{number}</strong>.
    </Notice>
  );
}

export function ClaimView({ stored }: { stored: Claim }) {
  const today = useToday();
  const claim = claimOn(stored, today);
  // Held here, so that a dialog stays open when news takes away the button that opened it.
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const card = { claim, onOpen: setDialog };
  const hasAmount = claim.instalments.length > 0;
  const isJustReported = claim.steps.length === 1 && claim.reportedOn === today;
  return (
    <>
      <PageHeading
        back={<BackToClaims />}
        title={benefitName(claim.benefit)}
        lead={
          <>
            {claim.personName} · <span className={styles.whole}>{claim.number}</span>{' '}
            <ClaimBadge status={claim.status} />
          </>
        }
      />
      <div className={styles.columns}>
        <Stack gap={5}>
          {isJustReported && <Receipt claim={claim} />}
          <NextStepCard {...card} />
          {hasAmount && <PaymentCard {...card} />}
          <DocumentsCard claim={claim} />
          {!hasAmount && <PaymentCard {...card} />}
        </Stack>
        <Stack gap={5}>
          <TimelineCard {...card} />
          <ReportCard {...card} />
          <SharingCard claim={claim} />
        </Stack>
      </div>
      {dialog && <ClaimDialog name={dialog} claim={claim} onClose={() => setDialog(null)} />}
    </>
  );
}
