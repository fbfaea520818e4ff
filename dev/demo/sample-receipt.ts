import { PDFDocument } from '@cantoo/pdf-lib';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';

/** What a bank gives for a transfer, marked as a sample. */
export async function sampleReceipt(amount: Centavos, paidOn: Day): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  const lines = [
    'COMPROBANTE DE EJEMPLO, SIN VALOR',
    `Transferencia a ${settings.bankAccount.holder}`,
    `CBU ${settings.bankAccount.cbu}`,
    `Importe: ${formatMoney(amount)}`,
    `Fecha: ${formatDay(paidOn)}`,
  ];
  document
    .addPage([340, 190])
    .drawText(lines.join('\n'), { x: 28, y: 145, size: 13, lineHeight: 26 });
  return document.save();
}
