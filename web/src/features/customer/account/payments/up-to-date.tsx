import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { dueDateFact } from '@cobijo/domain/membership/cover-dates';
import { formatMoney } from '@cobijo/domain/shared/money';
import { CalendarCheck } from 'lucide-react';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useRenewalPromise } from '@/shared/billing/use-renewal-promise';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Muted } from '@/ui/layout';
import type { StandingInTerm } from '../standings';
import styles from './payments.module.css';
import { RenewLink } from './renewal';

export function UpToDate({ standing }: { standing: StandingInTerm }) {
  const member = useMember();
  const today = useToday();
  const promise = useRenewalPromise();
  const { term } = standing;
  const isDebited = isLeftToDebit(member, today);
  // A debit takes its own amount, which follows a new price only once Mercado Pago has been told.
  const amount = isDebited ? member.debit?.amount : promise?.due.total;
  const isDueToday = term.chargeDate === today && !!promise && !standing.inReview;
  const premium = amount ? <span className={styles.amount}>{formatMoney(amount)}</span> : '—';
  return (
    <Card title={isDueToday ? 'Su cuota vence hoy' : 'Está al día'} icon={CalendarCheck}>
      <DescriptionList
        layout="grid"
        items={[
          ...(promise === null ? [] : [{ term: 'Próxima cuota', value: premium }]),
          ...dueDateFact(term).map((fact) => ({
            ...fact,
            value: <span className={styles.amount}>{fact.value}</span>,
          })),
        ]}
      />
      <Muted small>
        {planLabel(term.renewsAs)}.{isDebited && ' Se cobra por débito automático.'}
      </Muted>
      <RenewLink standing={standing} label="Pagar la próxima cuota" />
    </Card>
  );
}
