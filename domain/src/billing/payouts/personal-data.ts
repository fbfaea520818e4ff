import { ERASED_NAME, personalData, withField } from '../../shared/personal-data/declaration';
import { payoutCollections, type Payout } from './records';

export const payoutPersonalData = {
  payouts: personalData<Payout>({
    find: ({ id }) => [withField(payoutCollections.payouts, 'memberId', id)],
    // The amount, the day and the bank's reference stay, as the record of money that went out.
    erase: () => ({ name: ERASED_NAME, account: null }),
    download: {
      key: 'payouts',
      title: 'Pagos a su favor',
      contents: (payout) => payout,
      dateOf: ({ owedAt }) => owedAt,
    },
  }),
};
