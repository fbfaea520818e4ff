import { payoutRoutes } from '@cobijo/domain/billing/payouts/downloads';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { counted } from '@/lib/counted';
import { downloadFile } from '@/lib/files/download-file';
import { FormDialog } from '@/ui/form/form-dialog';
import { RadioCardsField } from '@/ui/form/radio-cards-field';

const FORMATS = [
  { value: 'xlsx', label: 'Excel' },
  { value: 'csv', label: 'CSV' },
];

interface FileDialogProps {
  payouts: Payout[];
  onFiled: () => void;
  onClose: () => void;
}

export function FileDialog({ payouts: given, onFiled, onClose }: FileDialogProps) {
  const [payouts] = useState(given);
  const total = formatMoney(sumOf(payouts.map(({ amount }) => amount)));

  async function file({ requestId, format }: { requestId: string; format: string }) {
    const chosen = payouts.map(({ id, revision }) => ({ payoutId: id, revision }));
    const { batchId } = await callOperation('createPayoutBatch', { requestId, payouts: chosen });
    await downloadFile(payoutRoutes.paymentFile(batchId, format));
  }

  return (
    <FormDialog
      title={`Archivo de ${counted(payouts.length, 'pago', 'pagos')} por ${total}`}
      initialValues={{ requestId: crypto.randomUUID(), format: 'xlsx' }}
      submitLabel="Descargar el archivo"
      onSubmit={file}
      successMessage="Lote armado. Suba el archivo al banco."
      onSuccess={onFiled}
      onClose={onClose}
    >
      <p>
        Tiene el nombre, el CUIT, el CBU, el importe y una referencia de cada pago. Quedan en un
        lote, para que nadie los envíe otra vez. El dinero sale cuando usted sube el archivo al
        banco.
      </p>
      <RadioCardsField name="format" label="Formato" options={FORMATS} />
      <p>Un CSV se sube tal cual: si lo abre y lo guarda con Excel, se pierden dígitos del CBU.</p>
    </FormDialog>
  );
}
