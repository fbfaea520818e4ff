import { ledgerCollections } from '../../billing/ledger/records';
import {
  ERASED_NAME,
  personalData,
  through,
  withField,
} from '../../shared/personal-data/declaration';
import { receiptIdOf, undoingIdOf } from './cash';
import { producerPayCollections, type CashMovement } from './records';

const movementsOf = (memberId: string) =>
  through(withField(ledgerCollections.ledger, 'memberId', memberId), ({ collectedBy, kind }) => {
    if (!collectedBy) return null;
    const id = receiptIdOf(collectedBy.receiptNumber);
    const cash = producerPayCollections.producerCash(collectedBy.producerId);
    return cash.doc(kind === 'reversal' ? undoingIdOf(id) : id);
  });

export const producerPayPersonalData = {
  producerBalances: { nothingPersonalBecause: "It holds a producer's own account and totals." },
  producerStatements: { nothingPersonalBecause: 'It holds totals. Its lines are the commissions.' },
  producerCash: personalData<CashMovement>({
    find: ({ id }) => [movementsOf(id)],
    erase: ({ receipt }) => (receipt ? { receipt: { ...receipt, holderName: ERASED_NAME } } : {}),
    download: {
      withheldBecause:
        'A movement repeats one of their payments, and adds what the producer holds.',
    },
  }),
};
