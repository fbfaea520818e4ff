import { CLAIM_TYPES, type Detail } from '@cobijo/domain/cover/claims/claim-types';
import { claimRoutes } from '@cobijo/domain/cover/claims/downloads';
import { ACTIVITIES, FRACTURE_SITES } from '@cobijo/domain/cover/claims/labels';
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

function factsIn(claim: Claim) {
  const day = (value: string | null) => value && formatDay(value);
  const details: Record<Detail, [term: string, value: string | null | undefined]> = {
    dischargedOn: ['Último día', day(claim.dischargedOn)],
    bornOn: ['Nacimiento', day(claim.bornOn)],
    babies: ['Bebés internados', claim.babies?.toString()],
    fractureSite: ['Hueso', claim.fractureSite && FRACTURE_SITES[claim.fractureSite]],
    activities: [
      'Necesita ayuda para',
      claim.activities?.map((each) => ACTIVITIES[each]).join(', '),
    ],
    replacesFrom: ['Prótesis anterior', day(claim.replacesFrom)],
    studyCode: ['Código del estudio', claim.studyCode],
  };
  return [
    [CLAIM_TYPES[claim.benefit].asks.eventOn, day(claim.eventOn)] as const,
    ...Object.values(details),
    [
      claim.channel === 'phone' ? 'Denunciado por teléfono' : 'Denunciado',
      day(claim.reportedOn),
    ] as const,
  ].flatMap(([term, value]) => (value ? { term, value } : []));
}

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
