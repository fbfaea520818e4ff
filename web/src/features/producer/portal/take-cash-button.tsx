import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import type { CashOffer } from '@cobijo/domain/producers/pay/operations';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import type { OperationResult } from '@cobijo/domain/registry/operations';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Banknote } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useAction } from '@/lib/use-action';
import styles from '@/shared/producers/pay/pay.module.css';
import { useBalance } from '@/shared/producers/pay/use-balance';
import { Button } from '@/ui/button';
import { DescriptionList } from '@/ui/description-list';
import { Dialog } from '@/ui/dialog';
import { FormDialog } from '@/ui/form/form-dialog';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { CashReceiptDialog } from './cash-receipt-dialog';
import { useProducer } from './use-producer';

const Offer = ({ offer: { total, periods, equalPaymentOn } }: { offer: CashOffer }) => (
  <>
    <p className={styles.headline}>{formatMoney(total)}</p>
    <DescriptionList
      items={periods.map((period) => ({
        term: `${planLabel(period)}: ${period.dueOn ? `cuota del ${formatDay(period.dueOn)}` : 'primera cuota'}`,
        value: formatMoney(period.price),
      }))}
    />
    {equalPaymentOn && (
      <Notice tone="warning" title={`Ya pagó este importe el ${formatDay(equalPaymentOn)}`}>
        Siga solo si quiere adelantar otra cuota.
      </Notice>
    )}
    <Muted small>
      Regístrelo con el dinero en la mano. El pago cuenta desde hoy, y usted queda a cargo de
      rendirlo. Solo administración puede anularlo.
    </Muted>
  </>
);

/** Nothing for a producer who may take no cash. */
export function TakeCashButton({ row }: { row: InsuredRow }) {
  const producer = useProducer();
  const balance = dataOf(useBalance(producer));
  const [offer, setOffer] = useState<CashOffer | null>(null);
  const [receipt, setReceipt] = useState<OperationResult<'takeCash'> | null>(null);
  const ask = useAction(async () =>
    setOffer(await callOperation('quoteCash', { memberId: row.id })),
  );
  return (
    <>
      {balance?.cashCeiling && (
        <div>
          <Button
            variant="secondary"
            icon={Banknote}
            busy={ask.isRunning}
            onClick={() => ask.run()}
          >
            Cobrar en efectivo
          </Button>
        </div>
      )}
      {ask.refusal && (
        <Dialog title="No reciba el dinero" onClose={ask.clearRefusal}>
          <Notice tone="warning">{ask.refusal.message}</Notice>
        </Dialog>
      )}
      {offer && (
        <FormDialog
          title={`Cobrar a ${row.name}`}
          initialValues={{
            requestId: crypto.randomUUID(),
            memberId: row.id,
            quoteKey: offer.quoteKey,
          }}
          submitLabel={`Recibí ${formatMoney(offer.total)}`}
          onSubmit={(values) => callOperation('takeCash', values)}
          onSuccess={setReceipt}
          onClose={() => setOffer(null)}
        >
          <Offer offer={offer} />
        </FormDialog>
      )}
      {receipt && (
        <CashReceiptDialog
          producer={producer}
          client={row}
          receipt={receipt}
          onClose={() => setReceipt(null)}
        />
      )}
    </>
  );
}
