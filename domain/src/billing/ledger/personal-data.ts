import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import { personalData, withField } from '../../shared/personal-data/declaration';
import {
  ledgerCollections,
  PAYMENT_METHOD_NAMES,
  type LedgerEntry,
  type PartialRefunds,
} from './records';

export const ledgerPersonalData = {
  ledger: personalData<LedgerEntry>({
    find: ({ id }) => [withField(ledgerCollections.ledger, 'memberId', id)],
    erase: {
      keptBecause:
        "It is the accounting record of who paid what, with the holder's name and CUIL, and no entry ever changes.",
    },
    download: {
      key: 'payments',
      title: 'Pagos',
      // What a producer earns is the producer's own business.
      contents: ({ commissionRate, ...payment }) => payment,
      dateOf: ({ recordedAt }) => recordedAt,
      summaryLine: ({ paidOn, method, amount }) =>
        `${formatDay(paidOn)}: ${formatMoney(amount)} (${PAYMENT_METHOD_NAMES[method]})`,
    },
  }),
  partialRefunds: personalData<PartialRefunds>({
    find: ({ id }) => [withField(ledgerCollections.partialRefunds, 'memberId', id)],
    erase: { keptBecause: 'It holds only ids, amounts and days, which the books need.' },
    download: {
      key: 'partialRefunds',
      title: 'Devoluciones parciales',
      contents: (refunds) => refunds,
    },
  }),
};
