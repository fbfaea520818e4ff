import { nameKeysIn } from '@cobijo/domain/billing/bank-statements/clues';
import { MAX_PROSPECTS } from '@cobijo/domain/billing/bank-statements/limits';
import { holderOf } from '@cobijo/domain/billing/bank-statements/match-credit';
import { reportsOf } from '@cobijo/domain/billing/bank-statements/reported-references';
import { usesByHand } from '@cobijo/domain/billing/bank-statements/uses';
import { stateOn } from '@cobijo/domain/membership/standing';
import { STATE_NAMES } from '@cobijo/domain/membership/states';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { loadPriceList } from '../../../core/stores/price-list';
import { plainReader } from '../../../core/stores/statement-reader';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { list } from '../../../platform/store';
import { findReferenced, loadAccounts } from './load-accounts';

/** A bank may print more names than the member gave us, so any two of them are tried as well. */
async function search(context: Context, typed: string): Promise<Member[]> {
  const terms = searchTermsOf(typed);
  const pairs = nameKeysIn(typed);
  const found =
    terms.length > 0 ? await list(context, queries.members({ terms }), MAX_PROSPECTS) : [];
  if (found.length > 0 || pairs.length === 0) return found;
  return list(context, queries.membersWithAny('nameKey', pairs), MAX_PROSPECTS);
}

/** The members who answer to a search, each with what the credit would do for them. */
export const findStatementPayers: Operation<'findStatementPayers'> = {
  access: 'money.manage',
  async run(context, { credit, search: typed, memberId }) {
    const { today } = context;
    const reader = plainReader(context);
    const [proposed, found, prices, referenced] = await Promise.all([
      reader.getAll(memberId ? [collections.members.doc(memberId)] : []),
      search(context, typed),
      loadPriceList(context),
      findReferenced(reader, [credit]),
    ]);
    const members = [...proposed, ...found.filter(({ id }) => id !== memberId)];
    const reporterIds = new Set(referenced.map((transfer) => transfer.memberId));
    const reporters = await reader.getAll([...reporterIds].map(collections.members.doc));
    const [accounts, reporting] = await Promise.all([
      loadAccounts(reader, members, [credit], referenced),
      loadAccounts(reader, reporters, [credit], referenced),
    ]);
    const reports = reportsOf(credit, reporting);
    return accounts.map((account) => ({
      holder: holderOf(account.member),
      state: STATE_NAMES[stateOn(account.member.membership, today)],
      uses: usesByHand(credit, account, { prices, today }, reports),
    }));
  },
};
