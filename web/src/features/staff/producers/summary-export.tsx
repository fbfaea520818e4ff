import { addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { object } from 'yup';
import { useToday } from '@/lib/use-today';
import { useExport } from '@/shared/exports/use-export';
import { monthOptions } from '@/shared/producers/months';
import { Button } from '@/ui/button';
import { SelectField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';

const MONTHS_OFFERED = 60;

export function SummaryExport() {
  const today = useToday();
  const [isOpen, setOpen] = useState(false);
  const { start, jobDialog } = useExport();
  return (
    <>
      <Button variant="secondary" icon={Download} onClick={() => setOpen(true)}>
        Exportar comisiones
      </Button>
      {jobDialog}
      {isOpen && (
        <FormDialog
          title="Comisiones de todos los productores"
          initialValues={{ month: monthOf(today) }}
          schema={object()}
          submitLabel="Descargar"
          onSubmit={({ month }) => start({ table: 'commissionSummary', params: { month } })}
          onClose={() => setOpen(false)}
        >
          <SelectField
            name="month"
            label="Mes"
            hint="Una fila por productor. El detalle de cada uno está en su ficha."
            options={monthOptions(today, addMonths(today, -MONTHS_OFFERED))}
          />
        </FormDialog>
      )}
    </>
  );
}
