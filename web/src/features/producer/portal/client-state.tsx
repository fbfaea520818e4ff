import { isCovered, isRunning } from '@cobijo/domain/membership/states';
import type { MembershipState } from '@cobijo/domain/membership/types';
import { claimStatusOn } from '@cobijo/domain/people/members/claim-summary';
import { CLIENT_STATE_NAMES, clientOn, resumesOn } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ComponentProps } from 'react';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import { StateBadge } from '@/shared/cover/state-badge';
import styles from '@/shared/producers/producers.module.css';
import { Badge } from '@/ui/badge';
import { Muted } from '@/ui/layout';

/** Red is for a policy that is being lost or has been. Someone who has yet to buy has lost nothing. */
const TONES: Record<MembershipState, ComponentProps<typeof Badge>['tone']> = {
  none: 'neutral',
  pending: 'info',
  active: 'success',
  grace: 'danger',
  suspended: 'danger',
  lapsed: 'danger',
  ended: 'danger',
};

export function ClientState({ row, today }: { row: InsuredRow; today: Day }) {
  const { state } = clientOn(row, today);
  const coveredAgainOn = resumesOn(row, today);
  return (
    <>
      {row.endsOn && isCovered(state) ? (
        <StateBadge state="leaving" />
      ) : (
        <Badge tone={TONES[state]}>{CLIENT_STATE_NAMES[state]}</Badge>
      )}
      {row.endsOn && isRunning(state) && <Muted small>Baja desde el {formatDay(row.endsOn)}</Muted>}
      {coveredAgainOn && (
        <Muted small>Ya pagó: con cobertura desde el {formatDay(coveredAgainOn)}</Muted>
      )}
      {row.membership.inReview && state !== 'pending' && <Muted small>Pago en revisión</Muted>}
      {row.claims?.map((claim) => (
        <Muted key={claim.number} small className={styles.claim}>
          Siniestro {claim.number}, del {formatDay(claim.reportedOn)}{' '}
          <ClaimBadge status={claimStatusOn(claim, today)} />
        </Muted>
      ))}
    </>
  );
}
