import { settlementSchemas } from '@cobijo/domain/insurer/settlement/operations';
import { addMonths, type Month } from '@cobijo/domain/shared/calendar/days';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { monthsBack, monthTitle } from '@/shared/producers/months';
import { SelectField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';

const MONTHS_OFFERED = 60;

export function SettledElsewhereDialog({
  through,
  onClose,
}: {
  through: Month | null;
  onClose: () => void;
}) {
  const ended = monthsBack(addMonths(useToday(), -1), MONTHS_OFFERED);
  return (
    <FormDialog
      title="Meses rendidos por fuera del sistema"
      initialValues={{ through: through ?? '' }}
      schema={settlementSchemas.setSettledElsewhere()}
      submitLabel="Guardar"
      onSubmit={(values) => callOperation('setSettledElsewhere', values)}
      successMessage="Cambio guardado"
      onClose={onClose}
    >
      <p>
        Si ya le rindió meses a la aseguradora de otra manera, indíquelo antes del primer cierre.
        Así, cerrarlos no vuelve a generar esos pagos.
      </p>
      <SelectField
        name="through"
        label="Último mes ya rendido"
        options={[
          { value: '', label: 'Ninguno' },
          ...ended.map((value) => ({ value, label: monthTitle(value) })),
        ]}
      />
    </FormDialog>
  );
}
