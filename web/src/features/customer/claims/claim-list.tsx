import { benefitName } from '@cobijo/domain/cover/claims/describe-facts';
import { nextStepOf } from '@cobijo/domain/cover/claims/next-step';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import { Cluster, Muted, Stack } from '@/ui/layout';
import styles from './claims.module.css';

function ClaimRow({ claim }: { claim: Claim }) {
  const { turn, title, text } = nextStepOf(claim, useToday());
  return (
    <li>
      <Link to={paths.claim(claim.id)} className={styles.tile}>
        <Stack gap={1}>
          <Cluster gap={2}>
            <strong>{benefitName(claim.benefit)}</strong> <ClaimBadge status={claim.status} />
          </Cluster>
          <Muted small>
            {claim.personName} · {formatDay(claim.eventOn)} ·{' '}
            <span className={styles.whole}>{claim.number}</span>
          </Muted>
          {turn !== 'nobody' && (
            <p className={styles.next}>
              <strong data-turn={turn}>{title}.</strong> {text}
            </p>
          )}
        </Stack>
        <ChevronRight size={20} />
      </Link>
    </li>
  );
}

export const ClaimList = ({ title, claims }: { title: string; claims: Claim[] }) =>
  claims.length > 0 && (
    <Stack as="section" gap={3} aria-label={title}>
      <h2>{title}</h2>
      <Stack as="ul" gap={2}>
        {claims.map((claim) => (
          <ClaimRow key={claim.id} claim={claim} />
        ))}
      </Stack>
    </Stack>
  );
