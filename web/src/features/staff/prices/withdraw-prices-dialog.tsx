import { scheduleAround } from '@cobijo/domain/billing/prices/schedule';
import type { DatedPrices, PriceList } from '@cobijo/domain/catalogue/prices';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { FormDialog } from '@/ui/form/form-dialog';
import { PriceChanges } from './price-changes';

interface WithdrawPricesDialogProps {
  entry: DatedPrices;
  list: PriceList;
  onClose: () => void;
}

export const WithdrawPricesDialog = ({ entry, list, onClose }: WithdrawPricesDialogProps) => (
  <FormDialog
    title={`¿Retirar los precios del ${formatDay(entry.from)}?`}
    initialValues={{}}
    submitLabel="Retirar los precios"
    isDestructive
    onSubmit={() => callOperation('withdrawPrices', { from: entry.from })}
    successMessage="Se retiraron los precios programados"
    onClose={onClose}
  >
    <p>Ese día seguirán rigiendo los anteriores. Frente a lo programado:</p>
    <PriceChanges before={entry.monthly} after={scheduleAround(list, entry.from).dayBefore} />
    <p>Los avisos ya enviados no se retractan.</p>
  </FormDialog>
);
