import { matchCredit } from '@cobijo/domain/billing/bank-statements/match-credit';
import { loadPriceList } from '../../../core/stores/price-list';
import { plainReader } from '../../../core/stores/statement-reader';
import { loadSlots } from '../../../core/stores/statement-row-store';
import type { Operation } from '../../../platform/operation';
import { findAccounts } from './load-accounts';
import { loadUsedMatches } from './used-matches';

/** Proposes a match for each credit. It writes nothing. */
export const matchStatement: Operation<'matchStatement'> = {
  access: 'money.manage',
  async run(context, { credits }) {
    const reader = plainReader(context);
    const [slotOf, prices] = await Promise.all([
      loadSlots(reader, credits),
      loadPriceList(context),
    ]);
    const slots = credits.map(slotOf);
    const unused = slots.filter(({ row }) => !row).map(({ credit }) => credit);
    const accounts = await findAccounts(reader, unused);
    const usedMatch = await loadUsedMatches(
      reader,
      slots.flatMap(({ row }) => row ?? []),
    );
    return slots.map(({ credit, row }) =>
      row ? usedMatch(row) : matchCredit(credit, accounts, { prices, today: context.today }),
    );
  },
};
