import { PAYEE_CAPACITIES } from '@cobijo/domain/cover/claims/labels';
import { memberMay } from '@cobijo/domain/cover/claims/progress';
import type { Instalment, Payee } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { counted } from '@/lib/counted';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import type { CardProps } from './claim-dialogs';
import styles from './claim.module.css';

function InstalmentRow({ amount, days, dueOn, payment }: Instalment) {
  const today = useToday();
  const state = payment
    ? `${payment.paidBy === 'insurer' ? 'Pagado por la aseguradora' : 'Pagado'} el ${formatDay(payment.paidOn)}`
    : `Pendiente: el plazo para pagarle ${dueOn < today ? 'venció' : 'vence'} el ${formatDay(dueOn)}`;
  return (
    <li>
      <strong className={styles.amount}>{formatMoney(amount)}</strong>
      {days.length > 0 && ` por ${counted(days.length, 'día', 'días')}`}
      <Muted small>
        {state}
        {payment?.reference && `. Referencia ${payment.reference}`}
      </Muted>
    </li>
  );
}

const accountFacts = ({ capacity, holderName, taxId, cbu }: Payee) => [
  { term: 'Quién cobra', value: PAYEE_CAPACITIES[capacity] },
  { term: 'Titular de la cuenta', value: holderName },
  { term: capacity === 'facility' ? 'CUIT' : 'CUIL', value: formatCuil(taxId) },
  { term: cbuKind(cbu), value: cbu },
];

export function PaymentCard({ claim, onOpen }: CardProps) {
  const { payee, instalments } = claim;
  const maySet = memberMay(claim).setPayee;
  if (!maySet && instalments.length === 0) return null;
  return (
    <Card title="Cobro">
      {instalments.length > 0 && (
        <Stack as="ul" gap={3}>
          {instalments.map((instalment) => (
            <InstalmentRow key={instalment.part} {...instalment} />
          ))}
        </Stack>
      )}
      {payee && <DescriptionList items={accountFacts(payee)} />}
      {maySet && !payee && (
        <Muted>Para pagarle necesitamos un CBU o un CVU. Puede dejarlo indicado desde ahora.</Muted>
      )}
      {maySet && payee?.approval === 'pending' && (
        <Notice title="Falta aprobar esta cuenta">
          Agregue en Documentos la constancia de quién cobra, y la revisamos.
        </Notice>
      )}
      {maySet && payee?.approval === 'refused' && (
        <Notice tone="warning" title="No aprobamos esta cuenta">
          Indique otra. El motivo figura en el historial.
        </Notice>
      )}
      {maySet && (
        <Cluster>
          <Button variant="secondary" onClick={() => onOpen('payee')}>
            {payee ? 'Cambiar la cuenta' : 'Agregar una cuenta'}
          </Button>
        </Cluster>
      )}
    </Card>
  );
}
