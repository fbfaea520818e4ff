import { amountToSend, changeSinceFiled } from '@cobijo/domain/billing/payouts/filing';
import { PAYER_NAMES, payoutCaution, payoutTitle } from '@cobijo/domain/billing/payouts/labels';
import { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import { PAYERS, type Payer, type Payout } from '@cobijo/domain/billing/payouts/records';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatMoney } from '@cobijo/domain/shared/money';
import { oneOf } from '@cobijo/domain/shared/schema/fields';
import { boolean } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { DescriptionList } from '@/ui/description-list';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { DateField } from '@/ui/form/day-fields';
import { TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Notice } from '@/ui/notice';
import { whoIsTold } from './who-is-told';

export function MarkPaidDialog({ payout, onClose }: { payout: Payout; onClose: () => void }) {
  const today = useToday();
  const { id: payoutId, revision, owedOn, filed, source } = payout;
  const { account } = filed ?? payout;
  const amount = formatMoney(amountToSend(payout));
  const caution = payoutCaution(payout);
  const payers = PAYERS.filter((payer) =>
    payer === 'insurer' ? source.kind === 'claim' && !filed : account !== null,
  );
  const excess = amountToSend(payout) - payout.amount;
  return (
    <FormDialog
      title={`Marcar ${amount} como pagado`}
      initialValues={{
        payoutId,
        revision,
        paidBy: (account ? 'company' : '') as Payer,
        paidOn: today,
        reference: filed?.reference ?? '',
        asFiled: !!changeSinceFiled(payout),
        isConfirmed: false,
      }}
      schema={payoutSchemas.markPayoutPaid(today).shape({
        paidBy: oneOf(PAYERS),
        isConfirmed: boolean().isTrue('Confírmelo para continuar'),
      })}
      submitLabel="Marcar como pagado"
      onSubmit={({ isConfirmed: _, ...payment }) => callOperation('markPayoutPaid', payment)}
      successMessage="Pago registrado"
      onClose={onClose}
    >
      {({ paidBy }) => (
        <>
          {caution && (
            <Notice tone="warning">
              {caution}.{excess > 0 && ` Quedarán ${formatMoney(excess)} por recuperar.`}
            </Notice>
          )}
          <DescriptionList
            items={[
              { term: payoutTitle(payout), value: payout.name },
              ...(account
                ? [
                    { term: 'Titular de la cuenta', value: account.holderName },
                    { term: cbuKind(account.cbu), value: account.cbu },
                  ]
                : []),
            ]}
          />
          {source.kind === 'claim' && (
            <RadioCardsField
              name="paidBy"
              label="Quién pagó"
              options={payers.map((value) => ({ value, label: PAYER_NAMES[value] }))}
            />
          )}
          <DateField name="paidOn" label="Día del pago" min={owedOn} max={today} />
          <TextField
            name="reference"
            label="Número de la transferencia"
            autoComplete="off"
            optional={paidBy !== 'company'}
          />
          <CheckboxField
            name="isConfirmed"
            label={`Confirmo que ya se pagaron ${amount}.${whoIsTold(payout)}`}
          />
        </>
      )}
    </FormDialog>
  );
}
