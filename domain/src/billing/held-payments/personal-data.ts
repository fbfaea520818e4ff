import { ERASED_NAME, personalData, withField } from '../../shared/personal-data/declaration';
import { heldPaymentCollections, type HeldPayment } from './records';

const { heldPayments } = heldPaymentCollections;

export const heldPaymentPersonalData = {
  heldPayments: personalData<HeldPayment>(
    {
      find: ({ id }) => [withField(heldPayments, 'memberId', id)],
      erase: ({ provider }) => ({
        holderName: ERASED_NAME,
        provider: provider && { ...provider, payerEmail: null },
      }),
      download: { key: 'heldPayments', title: 'Pagos retenidos', contents: (held) => held },
    },
    {
      find: ({ email }) => [
        withField(heldPayments, 'suggestion.email', email),
        withField(heldPayments, 'provider.payerEmail', email),
      ],
      only: ({ memberId }, { id }) => memberId !== id,
      // The money can still be returned, by Mercado Pago's id.
      erase: ({ suggestion, provider }, { email }) => ({
        suggestion: suggestion && suggestion.email !== email ? suggestion : null,
        provider: provider?.payerEmail === email ? { ...provider, payerEmail: null } : provider,
      }),
      download: {
        key: 'paymentsNamingEmail',
        title: 'Pagos ajenos a su cuenta que mencionan su correo',
        // The money may be someone else's, so nothing more of it is told.
        contents: ({ heldAt }, { email }) => ({ heldAt, email }),
      },
    },
  ),
};
