import { checkReader, noSuchFile, pdf, type Download } from '../../../platform/files/download';
import type { Context } from '../../../platform/context';
import { readReceipt } from './receipt';

/** Rendered on every download, so that a reversal shows at once. */
export async function downloadPaymentReceipt(
  context: Context,
  paymentId: string,
): Promise<Download> {
  const receipt = await readReceipt(context, paymentId);
  await checkReader(context, receipt?.payment.memberId, 'members.read');
  if (!receipt) throw noSuchFile();
  const { renderPaymentReceipt } = await import('./render-payment-receipt');
  return pdf(`comprobante-de-pago-${receipt.payment.paidOn}`, await renderPaymentReceipt(receipt));
}
