import {
  agreementFor,
  SHARE_BASES,
  type Agreement,
} from '@cobijo/domain/insurer/settlement/agreement';
import { MONTHS_AHEAD, settlementSchemas } from '@cobijo/domain/insurer/settlement/operations';
import type { SettlementSettings } from '@cobijo/domain/insurer/settlement/records';
import {
  addMonths,
  nextMonth,
  previousMonth,
  type Month,
} from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import type { Rate } from '@cobijo/domain/shared/money';
import { rateDigits } from '@cobijo/domain/shared/rate';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { monthOptions } from '@/shared/producers/months';
import { FieldGroup } from '@/ui/form/field-group';
import { SelectField, TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Columns } from '@/ui/layout';

export interface SettingsProps {
  /** The one on screen. */
  month: Month;
  settings: SettlementSettings;
  closedThrough: Month | null;
}

const BASE_LABELS = { prima: 'La prima', premio: 'El premio' };

/** Samples are never offered, so that nobody saves them as real by only pressing the button. */
function typedFrom({ isSample, share, shareBase, taxes, fees, stamps, daysToRemit }: Agreement) {
  const typed = (rate: Rate) => (isSample ? '' : rateDigits(rate));
  return {
    share: typed(share),
    shareBase,
    taxes: typed(taxes),
    fees: typed(fees),
    stamps: typed(stamps),
    daysToRemit: isSample ? '' : String(daysToRemit),
  };
}

const RateField = ({ name, label }: { name: string; label: string }) => (
  <TextField name={name} label={`${label} (%)`} inputMode="decimal" autoComplete="off" />
);

export function AgreementDialog({
  month,
  settings: { agreements },
  closedThrough,
  onClose,
}: SettingsProps & { onClose: () => void }) {
  const today = useToday();
  const firstOpen = closedThrough ? nextMonth(closedThrough) : '';
  const from = month < firstOpen ? firstOpen : month;
  const hintFor = (chosen: Month) => {
    const next = agreements.find((each) => each.from > chosen);
    return [
      agreements.some((each) => each.from === chosen) && 'Reemplazan las ya cargadas para ese mes.',
      next && `En ${formatMonth(next.from)} empiezan otras.`,
      chosen > firstOpen &&
        agreementFor(agreements, previousMonth(chosen)).isSample &&
        'Los meses anteriores siguen con valores de ejemplo.',
      'Un mes cerrado no cambia.',
    ]
      .filter(Boolean)
      .join(' ');
  };
  return (
    <FormDialog
      title="Condiciones con la aseguradora"
      initialValues={{ from, ...typedFrom(agreementFor(agreements, from)) }}
      schema={settlementSchemas.setAgreement(today)}
      submitLabel="Guardar"
      onSubmit={(values) => callOperation('setAgreement', values)}
      successMessage="Condiciones guardadas"
      onClose={onClose}
    >
      {(values) => (
        <>
          <SelectField
            name="from"
            label="Rigen desde"
            hint={hintFor(values.from)}
            options={monthOptions(addMonths(today, MONTHS_AHEAD), `${firstOpen || '2000-01'}-01`)}
          />
          <Columns>
            <RateField name="share" label="Nuestra participación" />
            <SelectField
              name="shareBase"
              label="Se calcula sobre"
              options={SHARE_BASES.map((value) => ({ value, label: BASE_LABELS[value] }))}
            />
          </Columns>
          <FieldGroup title="Lo que el premio suma sobre la prima">
            <RateField name="taxes" label="Impuestos" />
            <RateField name="fees" label="Tasas" />
            <RateField name="stamps" label="Sellados" />
          </FieldGroup>
          <TextField
            name="daysToRemit"
            label="Días para rendir"
            hint="Corridos, desde el último día del mes."
            inputMode="numeric"
            autoComplete="off"
          />
        </>
      )}
    </FormDialog>
  );
}

interface WithdrawAgreementDialogProps {
  from: Month;
  settings: SettlementSettings;
  onClose: () => void;
}

export const WithdrawAgreementDialog = ({
  from,
  settings,
  onClose,
}: WithdrawAgreementDialogProps) => (
  <FormDialog
    title={`¿Retirar las condiciones de ${formatMonth(from)}?`}
    initialValues={{}}
    submitLabel="Retirar las condiciones"
    isDestructive
    onSubmit={() => callOperation('withdrawAgreement', { from })}
    successMessage="Condiciones retiradas"
    onClose={onClose}
  >
    <p>
      {agreementFor(settings.agreements, previousMonth(from)).isSample
        ? 'Ese mes volverá a calcularse con valores de ejemplo.'
        : 'Ese mes seguirán rigiendo las anteriores.'}
    </p>
  </FormDialog>
);
