import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import type { ReversalReason } from '@cobijo/domain/membership/types';
import { formatMoney } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import { NOT_AN_INVOICE, paymentFacts, periodFacts, type Receipt } from './receipt';
import { drawHeading, drawRows } from '../../../platform/pdf/blocks';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { FULL_WIDTH, inset, Sheet } from '../../../platform/pdf/sheet';
import { COLORS, TEXT } from '../../../platform/pdf/theme';

const TITLE = 'Comprobante de pago';

const REVERSALS: Record<ReversalReason, string> = {
  refund: 'El importe fue devuelto',
  chargeback: 'El pago fue desconocido ante el banco',
  undone: 'Su aprobación fue dejada sin efecto',
};

function drawIntroduction(sheet: Sheet, { reversal }: Receipt): void {
  sheet.write(TITLE, TEXT.title);
  sheet.y += 4;
  if (reversal) {
    sheet.write('PAGO ANULADO', { ...TEXT.brand, color: COLORS.danger });
    sheet.write(
      `${REVERSALS[reversal.reason]} el ${formatDay(reversal.paidOn)}. Este documento ya no acredita un pago.`,
      { ...TEXT.value, color: COLORS.danger },
    );
  } else {
    sheet.write(`${settings.company.legalName} recibió el pago que se detalla.`, TEXT.lead);
  }
  sheet.y += 16;
}

function drawAmount(sheet: Sheet, { payment, reversal }: Receipt): void {
  const padding = 16;
  const column = inset(FULL_WIDTH, padding);
  const [label, amount] = [
    reversal ? 'Total anulado' : 'Total pagado',
    formatMoney(payment.amount),
  ];
  const height = sheet.heightOf(label, TEXT.label) + sheet.heightOf(amount, TEXT.title);
  sheet.panel(sheet.y, height + 2 * padding);
  sheet.y += padding;
  sheet.write(label, TEXT.label, column);
  sheet.write(amount, TEXT.title, column);
  sheet.y += padding;
}

export async function renderPaymentReceipt(
  receipt: Receipt,
  { showsCuil = true } = {},
): Promise<Uint8Array> {
  const { holder, paidOn } = receipt.payment;
  const sheet = await Sheet.create(`${TITLE}, ${formatDay(paidOn)}`);
  drawIntroduction(sheet, receipt);
  drawAmount(sheet, receipt);
  drawHeading(sheet, 'Datos del pago');
  const [name, ...rest] = paymentFacts(receipt);
  const cuil = ['CUIL', formatCuil(holder.cuil) || 'No informado'] as const;
  drawRows(sheet, [name, ...(showsCuil ? [cuil] : []), ...rest]);
  drawHeading(sheet, 'Cuotas pagadas');
  drawRows(sheet, periodFacts(receipt));
  sheet.y += 14;
  sheet.write(`${NOT_AN_INVOICE} Tampoco reemplaza al certificado de cobertura.`, TEXT.muted);
  return finishWithLetterhead(sheet, 'Documento no válido como factura');
}
