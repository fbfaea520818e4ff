import { personalData, withField } from '../../shared/personal-data/declaration';
import { cardCollections, type CardPayment, type Subscription } from './records';

const { cardPayments, subscriptions } = cardCollections;

export const cardPersonalData = {
  cardPayments: personalData<CardPayment>({
    find: ({ id }) => [withField(cardPayments, 'memberId', id)],
    erase: {
      keptBecause:
        'It holds only ids and a status, which a late refund or chargeback is checked against.',
    },
    download: {
      key: 'cardPayments',
      title: 'Operaciones en Mercado Pago',
      contents: ({ id, status, updatedAt }) => ({ id, status, updatedAt }),
      dateOf: ({ updatedAt }) => updatedAt,
    },
  }),
  subscriptions: personalData<Subscription>(
    {
      find: ({ id }) => [withField(subscriptions, 'memberId', id)],
      erase: () => ({ payerEmail: '', url: '' }),
      download: { key: 'debits', title: 'Débitos automáticos', contents: (debit) => debit },
    },
    {
      leftAloneBecause:
        "This person may be the payer of another member's debit, which needs the address.",
    },
  ),
  notices: {
    nothingPersonalBecause: "It holds one of Mercado Pago's ids, until the notice is applied.",
  },
};
