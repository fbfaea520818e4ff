import { roomForCash } from '@cobijo/domain/producers/pay/cash';
import type { ProducerBalance } from '@cobijo/domain/producers/pay/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Muted } from '@/ui/layout';
import styles from './pay.module.css';

export function CashCard({ balance }: { balance: ProducerBalance }) {
  const { cashHeld, cashCeiling } = balance;
  return (
    <Card tone="brand" className={styles.summary}>
      <div role="group" aria-label="Efectivo">
        <p>{cashHeld < 0 ? 'Rendido de más' : 'Por rendir'}</p>
        <p className={styles.headline}>{formatMoney(Math.abs(cashHeld))}</p>
        <Muted small>
          {cashHeld < 0
            ? 'Se descuenta de los próximos cobros, o se suma a la liquidación.'
            : 'Lo que no se rinde se compensa con las comisiones al cerrar el mes.'}
        </Muted>
      </div>
      {cashCeiling === null ? (
        <p>El cobro en efectivo no está habilitado.</p>
      ) : (
        <DescriptionList
          items={[
            { term: 'Tope', value: formatMoney(cashCeiling) },
            { term: 'Todavía puede cobrar', value: formatMoney(roomForCash(balance)) },
          ]}
        />
      )}
    </Card>
  );
}
