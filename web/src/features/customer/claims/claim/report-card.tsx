import { describeFacts } from '@cobijo/domain/cover/claims/describe-facts';
import { claimRoutes } from '@cobijo/domain/cover/claims/downloads';
import { memberMay } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { useMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { FileButton } from '@/shared/files/file-button';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import type { CardProps } from './claim-dialogs';
import styles from './claim.module.css';

const factsIn = (claim: Claim) => [
  ...describeFacts(claim).map(([term, value]) => ({ term, value })),
  {
    term: claim.channel === 'phone' ? 'Denunciado por teléfono' : 'Denunciado',
    value: formatDay(claim.reportedOn),
  },
];

export const ReportCard = ({ claim, onOpen }: CardProps) => (
  <Card title="Su denuncia">
    <p className={styles.typed}>{claim.description}</p>
    {claim.lateReason && (
      <Muted small className={styles.typed}>
        Motivo de la demora: {claim.lateReason}
      </Muted>
    )}
    <DescriptionList items={factsIn(claim)} />
    <Cluster gap={2}>
      <FileButton
        route={claimRoutes.claimReceipt(claim.id)}
        mode="download"
        variant="secondary"
        size="sm"
      >
        Constancia
      </FileButton>
      {memberMay(claim).withdraw && (
        <Button variant="ghost" size="sm" onClick={() => onOpen('withdraw')}>
          Retirar la denuncia
        </Button>
      )}
    </Cluster>
  </Card>
);

export function SharingCard({ claim: { id, isSharedWithProducer: isShared } }: { claim: Claim }) {
  const { producer } = useMember();
  const { run, isRunning, refusal } = useAction(() =>
    callOperation('shareClaim', { claimId: id, isShared: !isShared }),
  );
  if (!producer && !isShared) return null;
  const name = producer?.name ?? 'Su productor';
  return (
    <Card title="Su productor" tone="soft">
      <p role="status">
        {isShared ? `${name} ve cómo va este siniestro.` : `${name} no ve este siniestro.`}
      </p>
      <Muted small>
        Si lo comparte, quien sea su productor ve el número, la fecha y el estado. Nunca ve qué
        pasó, a quién, los documentos ni el importe.
      </Muted>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      <Cluster>
        <Button variant="secondary" size="sm" busy={isRunning} onClick={() => run()}>
          {isShared ? 'Dejar de compartir' : 'Compartir el estado'}
        </Button>
      </Cluster>
    </Card>
  );
}
