import { matchCredit, usedMatch } from '@cobijo/domain/billing/bank-statements/match-credit';
import type { Operation } from '../../../platform/operation';
import { loadPriceList } from '../../../core/stores/price-list';
import { findMembers, loadAccounts } from './load-accounts';
import { plainReader } from '../../../core/stores/statement-reader';
import { loadSlots } from '../../../core/stores/statement-row-store';

/** Proposes a match for each credit. It writes nothing. */
export const matchStatement: Operation<'matchStatement'> = {
  access: 'admin',
  async run(context, { credits }) {
    const reader = plainReader(context);
    const [slotOf, prices] = await Promise.all([
      loadSlots(reader, credits),
      loadPriceList(context),
    ]);
    const slots = credits.map(slotOf);
    const unused = slots.filter(({ row }) => !row).map(({ credit }) => credit);
    const accounts = await loadAccounts(reader, await findMembers(reader, unused), unused);
    return slots.map(({ credit, row }) =>
      row ? usedMatch(row) : matchCredit(credit, accounts, { prices, today: context.today }),
    );
  },
};
