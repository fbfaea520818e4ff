import { ERASED_NAME, personalData, withField } from '../../shared/personal-data/declaration';
import { payoutCollections, type Payout } from './records';

export const payoutPersonalData = {
  payouts: personalData<Payout>({
    find: ({ id }) => [withField(payoutCollections.payouts, 'memberId', id)],
    // The amount, the day and the bank's reference stay, as the record of money that went out.
    erase: ({ filed }) => ({
      name: ERASED_NAME,
      account: null,
      ...(filed && { filed: { ...filed, account: null } }),
    }),
    download: {
      key: 'payouts',
      title: 'Pagos a su favor',
      contents: ({ acceptedBy: _, accountEnteredBy: __, ...payout }) => payout,
      dateOf: ({ owedAt }) => owedAt,
    },
  }),
  payoutBatches: { nothingPersonalBecause: 'It holds only the ids and amounts of its payouts.' },
  statementDebits: {
    nothingPersonalBecause: 'It keeps a hash in place of the words of the debit.',
  },
};
