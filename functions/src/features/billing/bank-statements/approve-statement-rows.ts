import { isAutomatic, matchCredit } from '@cobijo/domain/billing/bank-statements/match-credit';
import { optionsFor } from '@cobijo/domain/billing/bank-statements/uses';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import type { OperationInput, OperationResult } from '@cobijo/domain/registry/operations';
import { accept, reject } from '@cobijo/domain/shared/reading';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadPriceList } from '../../../core/stores/price-list';
import { plainReader } from '../../../core/stores/statement-reader';
import { loadSlot } from '../../../core/stores/statement-row-store';
import { transact, type Change } from '../../../platform/change';
import { SERVER_FAILURE } from '../../../platform/http';
import { logFailure } from '../../../platform/log';
import type { Operation } from '../../../platform/operation';
import { applyAction } from './apply-action';
import { lockAccounts } from './load-accounts';
import { loadUsedMatch } from './used-matches';

type Request = OperationInput<'approveStatementRows'>['rows'][number];

/** The browser's word counts for nothing: the credit is matched again, and must still be certain. */
async function approveRow(
  change: Change,
  { credit, memberId, useKey }: Request,
  prices: PriceList,
) {
  const slot = await loadSlot(change, credit);
  if (slot.row) return slot.row;
  const setting = { prices, today: change.today };
  const accounts = await lockAccounts(change, credit);
  const match = matchCredit(credit, accounts, setting);
  const account = accounts.find(({ member }) => member.id === memberId);
  const isUnchanged =
    isAutomatic(match) && match.holder?.id === memberId && match.use?.key === useKey;
  const option =
    account && optionsFor(credit, account, setting).find(({ use }) => use.key === useKey);
  if (!isUnchanged || !option)
    throw new Refusal('conflict', `Cambió desde que cargó el extracto. ${match.reason}`);
  return applyAction(change, slot, account.member, option.action);
}

/** Each row succeeds or fails alone. One already used is left as it is. */
export const approveStatementRows: Operation<'approveStatementRows'> = {
  access: 'money.manage',
  async run(context, { rows }) {
    const prices = await loadPriceList(context);
    const results: OperationResult<'approveStatementRows'> = [];
    for (const row of rows) {
      try {
        const used = await transact(context, (change) => approveRow(change, row, prices));
        results.push(accept(await loadUsedMatch(plainReader(context), used)));
      } catch (error) {
        if (!(error instanceof Refusal))
          logFailure('statement row', error, { memberId: row.memberId });
        results.push(reject(error instanceof Refusal ? error.message : SERVER_FAILURE));
      }
    }
    return results;
  },
};
