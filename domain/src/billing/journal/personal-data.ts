import { ERASED_NAME, personalData, withField } from '../../shared/personal-data/declaration';
import { journalCollections, type JournalEntry } from './records';

const ONLY_SUMS = { nothingPersonalBecause: "It holds sums of many members' money, and no name." };

export const journalPersonalData = {
  journal: personalData<JournalEntry>({
    find: ({ id }) => [withField(journalCollections.journal, 'memberId', id)],
    erase: () => ({ name: ERASED_NAME }),
    download: {
      withheldBecause:
        'An entry repeats one of their payments or refunds, and adds only our accounts and costs.',
    },
  }),
  journalSources: { nothingPersonalBecause: "It holds a payment's id and sums, and names nobody." },
  monthTotals: ONLY_SUMS,
  accountTotals: ONLY_SUMS,
  producerTotals: { nothingPersonalBecause: "It holds a producer's sums, and names no member." },
  closedMonths: ONLY_SUMS,
  books: { nothingPersonalBecause: 'It holds the last closed month.' },
};
