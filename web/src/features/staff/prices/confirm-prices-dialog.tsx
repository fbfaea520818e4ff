import { monthlyPricesIn } from '@cobijo/domain/billing/prices/operations';
import { scheduleAround } from '@cobijo/domain/billing/prices/schedule';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { formatDay, formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { FormDialog } from '@/ui/form/form-dialog';
import { Notice } from '@/ui/notice';
import { PriceChanges } from './price-changes';

interface ConfirmPricesDialogProps {
  prices: OperationInput<'setPrices'>;
  list: PriceList;
  onClose: () => void;
}

export function ConfirmPricesDialog({ prices, list, onClose }: ConfirmPricesDialogProps) {
  const { dayBefore, sameDay, next } = scheduleAround(list, prices.from);
  const monthly = monthlyPricesIn(prices);
  return (
    <FormDialog
      title={`Precios desde el ${formatLongDay(prices.from)}`}
      initialValues={{}}
      submitLabel="Guardar y avisar"
      onSubmit={() => callOperation('setPrices', prices)}
      successMessage="Precios guardados"
      onClose={onClose}
    >
      <p>Comparados con los que rigen el día anterior:</p>
      <PriceChanges before={dayBefore} after={monthly} />
      {sameDay && (
        <Notice tone="warning" title="Reemplazan los precios ya cargados para ese día">
          <PriceChanges before={sameDay.monthly} after={monthly} />
        </Notice>
      )}
      {next && (
        <Notice tone="warning" title={`El ${formatDay(next.from)} vuelven a cambiar`}>
          <PriceChanges before={monthly} after={next.monthly} />
        </Notice>
      )}
      <p>
        Avisaremos por correo a cada titular cuyo plan aumenta, y actualizaremos los débitos
        automáticos. Si después de una rebaja alguien paga el precio anterior, la diferencia a
        devolver aparece en Pagos retenidos.
      </p>
    </FormDialog>
  );
}
