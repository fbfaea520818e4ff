import { ledgerCollections } from '../billing/ledger/records';
import {
  atPath,
  DELETE_WITH_MEMBER,
  ERASED_NAME,
  personalData,
  through,
  withField,
} from '../shared/personal-data/declaration';
import { producerCollections, type CommissionLine, type InsuredRow } from './records';
import { journalCollections } from '../billing/journal/records';

const { insured, commissions } = producerCollections;

export const producerPersonalData = {
  producers: { nothingPersonalBecause: "It holds producers' own details, and none of a member's." },
  suspensions: { nothingPersonalBecause: 'It holds the day on which a producer was suspended.' },
  insured: personalData<InsuredRow>({
    find: ({ id, producerId }) => (producerId ? [atPath(insured(producerId).doc(id))] : []),
    erase: DELETE_WITH_MEMBER,
    download: {
      key: 'sharedWithProducer',
      title: 'Ficha que ve su productor',
      contents: ({ searchKeys, searchWords, ...row }) => row,
    },
  }),
  commissions: personalData<CommissionLine>({
    find: ({ id }) => [
      through(withField(ledgerCollections.ledger, 'memberId', id), (entry) =>
        entry.producerId ? commissions(entry.producerId).doc(entry.id) : null,
      ),
      through(withField(journalCollections.journal, 'memberId', id), (entry) =>
        entry.producerId ? commissions(entry.producerId).doc(entry.id) : null,
      ),
    ],
    erase: () => ({ holderName: ERASED_NAME }),
    download: {
      withheldBecause:
        "A line repeats one of their payments, and adds only the producer's earnings.",
    },
  }),
};
