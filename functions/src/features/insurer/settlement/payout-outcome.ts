import { setPayoutAccount, type PayoutOutcome } from '../../../core/stores/payout-store';
import { loadSettings } from './load-settings';

export const remittanceOutcome: PayoutOutcome = {
  paid: () => Promise.resolve(),
  // The insurer's account may have changed while this one stood as paid.
  async undone(change, { id }) {
    const { account, accountEnteredBy } = await loadSettings(change);
    await setPayoutAccount(change, id, account, accountEnteredBy);
  },
};
