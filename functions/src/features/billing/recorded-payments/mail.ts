import type { RecordedPaymentMail } from '@cobijo/domain/billing/recorded-payments/mail';
import { formatMoney } from '@cobijo/domain/shared/money';
import {
  aboutMember,
  accountButton,
  greet,
  type Templates,
  type Template,
} from '../../../platform/mail/template';
import { paymentFacts, readReceipt } from '../receipts/receipt';

const paymentAnnulled: Template<'payment-annulled'> = aboutMember(
  async (context, member, { paymentId }) => {
    const receipt = await readReceipt(context, paymentId);
    if (!receipt?.reversal) return null;
    return {
      subject: 'Anulamos un pago de su cuenta',
      heading: 'Anulamos un pago de su cuenta',
      paragraphs: [
        greet(member),
        `El pago de ${formatMoney(receipt.payment.amount)} dejó de contar para su cobertura. En su cuenta puede ver cómo quedó.`,
        'Si cree que es un error, responda este mensaje.',
      ],
      facts: [{ rows: paymentFacts(receipt) }],
      button: accountButton(context),
    };
  },
);

export const recordedPaymentTemplates: Templates<RecordedPaymentMail> = {
  'payment-annulled': paymentAnnulled,
};
