import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { oneOf } from '@cobijo/domain/shared/schema/fields';
import { object } from 'yup';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { payFromDebit, type DebitEntry } from './use-debits';

export function ChoosePayoutDialog({
  entry,
  onPaid,
  onClose,
}: {
  entry: DebitEntry;
  onPaid: () => void;
  onClose: () => void;
}) {
  const { debit, match } = entry;
  const options = match.options.filter(({ problem }) => !problem);
  return (
    <FormDialog
      title={`Débito de ${formatMoney(debit.amount)} del ${formatDay(debit.day)}`}
      initialValues={{ key: '' }}
      schema={object({ key: oneOf(options.map(({ key }) => key)) })}
      submitLabel="Registrar el pago"
      onSubmit={({ key }) => payFromDebit(debit, key, true)}
      successMessage="Pago registrado"
      onSuccess={onPaid}
      onClose={onClose}
    >
      <p>El banco dice: {debit.text}</p>
      <RadioCardsField
        name="key"
        label="Qué pagó"
        options={options.map(({ key, label, isPaid, doubt }) => ({
          value: key,
          label,
          description: [isPaid && 'Ya figura pagado: solo se vincula.', doubt]
            .filter(Boolean)
            .join(' '),
        }))}
      />
    </FormDialog>
  );
}
