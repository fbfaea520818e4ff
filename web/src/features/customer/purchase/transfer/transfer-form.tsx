import { reportableDays } from '@cobijo/domain/billing/orders/payment-day';
import { quoteOnDayPaid } from '@cobijo/domain/billing/orders/quote';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { transferFormSchema } from '@cobijo/domain/billing/transfers/operations';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { useFormikContext } from 'formik';
import { useEffect, useRef, useState } from 'react';
import { planChoice } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { sizeLimitOf, useUpload } from '@/lib/files/use-upload';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';
import { Card } from '@/ui/card';
import { FilePicker } from '@/ui/file-picker';
import { RecentDayField } from '@/ui/form/day-fields';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Columns } from '@/ui/layout';
import { PageHeading } from '@/ui/page';
import { ProgressBar } from '@/ui/progress-bar';
import { BackLink } from '../back-link';
import { TransferProgress } from './transfer-progress';

function DraftKeeper({ name, values }: { name: string; values: Record<string, string> }) {
  useEffect(() => keepDraft(name, values), [name, values]);
  return null;
}

const asTyped = (amount: Centavos) => formatMoney(amount).replace(/[^\d.,]/g, '');

/** Another day may have had another amount due. An amount that the member typed is left alone. */
function AmountFollower({ due }: { due: Centavos }) {
  const { values, setFieldValue } = useFormikContext<{ amount: string }>();
  const offered = useRef(due);
  useEffect(() => {
    if (offered.current === due) return;
    if (values.amount === asTyped(offered.current)) void setFieldValue('amount', asTyped(due));
    offered.current = due;
  }, [due, values.amount, setFieldValue]);
  return null;
}

export function TransferForm({ order, onReported }: { order: Order; onReported: () => void }) {
  const member = useMember();
  const today = useToday();
  const draftName = `transfer-${order.id}`;
  const [initialValues] = useState(() =>
    readDraft(draftName, { bankReference: '', amount: asTyped(order.total), paidOn: today }),
  );
  const receipt = useUpload('receipt');
  const published = usePrices();
  const totalOn = (paidOn: string) =>
    published.status === 'ready' && readDay(paidOn).ok
      ? quoteOnDayPaid(order, member.membership, published.prices.list, paidOn, today)?.total
      : undefined;

  function amountHint(paidOn: string) {
    const earlier = totalOn(paidOn) ?? order.total;
    return earlier === order.total
      ? `Debe ser ${formatMoney(order.total)}.`
      : `El ${formatDay(paidOn)} correspondía pagar ${formatMoney(earlier)}.`;
  }

  async function report(values: typeof initialValues) {
    await receipt.sendWith((receiptUploadId) =>
      callOperation('reportTransfer', { ...values, orderId: order.id, receiptUploadId }),
    );
    dropDraft(draftName);
    planChoice.clear();
    onReported();
  }

  return (
    <>
      <TransferProgress step="form" />
      <PageHeading
        back={<BackLink to={paths.transfer} />}
        title="Avísenos que transfirió"
        lead="Copie el número del comprobante de su banco o billetera, y revise el monto y la fecha."
      />
      <Card>
        <Form
          initialValues={initialValues}
          schema={transferFormSchema(today, order.total, totalOn)}
          onSubmit={report}
        >
          {({ values }) => (
            <>
              <DraftKeeper name={draftName} values={values} />
              <AmountFollower due={totalOn(values.paidOn) ?? order.total} />
              <TextField
                name="bankReference"
                label="Número de referencia"
                hint="También figura como número de operación o de comprobante."
                autoComplete="off"
                spellCheck={false}
              />
              <Columns>
                <TextField
                  name="amount"
                  label="Monto transferido"
                  hint={amountHint(values.paidOn)}
                  inputMode="decimal"
                  autoComplete="transaction-amount"
                />
                <RecentDayField
                  name="paidOn"
                  label="Fecha de pago"
                  hint="El día en que hizo la transferencia."
                  {...reportableDays(today)}
                />
              </Columns>
              <FilePicker
                {...receipt.picker}
                label="Comprobante (opcional)"
                hint={`Una foto o un PDF, de hasta ${sizeLimitOf('receipt')}.`}
                accept="image/jpeg,image/png,image/webp,image/heic,application/pdf"
              />
              {receipt.progress !== null && (
                <ProgressBar label="Subiendo archivo..." value={receipt.progress} />
              )}
              <FormError />
              <SubmitButton size="lg" block>
                Informar transferencia
              </SubmitButton>
            </>
          )}
        </Form>
      </Card>
    </>
  );
}
