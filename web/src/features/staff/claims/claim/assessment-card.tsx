import { CHECK_OUTCOMES } from '@cobijo/domain/cover/claims/labels';
import type { Check, Claim } from '@cobijo/domain/cover/claims/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { counted } from '@/lib/counted';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Cluster, Muted, Stack } from '@/ui/layout';
import styles from './claim.module.css';

const TONES = { met: 'success', failed: 'danger', review: 'warning' } as const;

const Checks = ({ checks }: { checks: Check[] }) => (
  <Stack as="ul" gap={3}>
    {checks.map(({ outcome, title, detail }) => (
      <li key={title + detail} className={styles.check}>
        <Cluster gap={2} justify="between">
          <strong>{title}</strong>
          <Badge tone={TONES[outcome]}>{CHECK_OUTCOMES[outcome]}</Badge>
        </Cluster>
        {detail}
      </li>
    ))}
  </Stack>
);

export function AssessmentCard({ claim: { assessment } }: { claim: Claim }) {
  const { checks, working, maxPayable } = assessment;
  const withOutcome = (wanted: Check['outcome']) =>
    checks.filter(({ outcome }) => outcome === wanted);
  const [open, met] = [[...withOutcome('failed'), ...withOutcome('review')], withOutcome('met')];
  return (
    <Card title="Evaluación" tone="soft">
      <div>
        <Muted small>Puede pagar hasta</Muted>
        <strong className={styles.most}>{formatMoney(maxPayable)}</strong>
      </div>
      {working.length > 0 && (
        <dl className={styles.working}>
          {working.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {open.length > 0 && <Checks checks={open} />}
      <div>
        {!checks.some(({ id }) => id === 'exclusion') && (
          <Muted small>No hay exclusiones particulares para ese día.</Muted>
        )}
        {met.length > 0 && (
          <details className={styles.met}>
            <summary>Cumple {counted(met.length, 'condición', 'condiciones')}</summary>
            <Checks checks={met} />
          </details>
        )}
      </div>
    </Card>
  );
}
