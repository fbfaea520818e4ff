import { NONE_WAS_PAID, producerPaySchemas } from '@cobijo/domain/producers/pay/operations';
import { splitEarlier } from '@cobijo/domain/producers/pay/statement';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { formatMoney } from '@cobijo/domain/shared/money';
import { callOperation } from '@/lib/call-operation';
import { monthTitle } from '@/shared/producers/months';
import { DescriptionList } from '@/ui/description-list';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { SelectField, TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import type { BalanceDialogProps } from './cash-dialogs';

async function settle(input: OperationInput<'settleEarlierCommissions'>) {
  let isDone = false;
  while (!isDone) ({ isDone } = await callOperation('settleEarlierCommissions', input));
}

export function EarlierDialog({ balance, onClose }: BalanceDialogProps) {
  const byMonth = balance.earlier?.byMonth ?? {};
  const options = [
    { value: '', label: 'Elija un mes' },
    ...splitEarlier(byMonth, null)
      .months.toReversed()
      .map(({ month, amount }) => ({
        value: month,
        label: `${monthTitle(month)} (${formatMoney(amount)})`,
      })),
    { value: NONE_WAS_PAID, label: 'No se pagó ninguna' },
  ];
  return (
    <FormDialog
      title={`Comisiones anteriores de ${balance.name}`}
      initialValues={{ paidThrough: '', isForAll: false, note: '' }}
      schema={producerPaySchemas.settleEarlierCommissions()}
      submitLabel="Confirmar"
      successMessage="Comisiones anteriores confirmadas"
      onSubmit={({ isForAll, ...input }) =>
        settle(isForAll ? input : { ...input, producerId: balance.id })
      }
      onClose={onClose}
    >
      {({ paidThrough }) => {
        const { paid, unpaid } = splitEarlier(
          byMonth,
          paidThrough === NONE_WAS_PAID ? null : paidThrough,
        );
        return (
          <>
            <p>Lo que quede sin pagar se liquida ahora. Esto no se puede deshacer.</p>
            <SelectField name="paidThrough" label="Último mes ya pagado" options={options} />
            {paidThrough && (
              <DescriptionList
                items={[
                  { term: 'Ya pagado', value: formatMoney(paid) },
                  { term: 'Se liquida ahora', value: formatMoney(unpaid) },
                ]}
              />
            )}
            <CheckboxField
              name="isForAll"
              label="Usar este mes para todos los productores sin confirmar"
            />
            <TextAreaField
              name="note"
              label="Cómo lo comprobó"
              rows={2}
              hint="Queda en la auditoría."
            />
          </>
        );
      }}
    </FormDialog>
  );
}
