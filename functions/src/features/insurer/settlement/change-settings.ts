import { isDeepStrictEqual } from 'node:util';
import { BOOKS_STATE_PATH } from '@cobijo/domain/billing/journal/records';
import { agreementIn } from '@cobijo/domain/insurer/settlement/operations';
import type { SettlementSettings } from '@cobijo/domain/insurer/settlement/records';
import {
  withAgreement,
  withSettledElsewhere,
} from '@cobijo/domain/insurer/settlement/settings-changes';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { setPayoutAccount } from '../../../core/stores/payout-store';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import { transact, type Change } from '../../../platform/change';
import { actorIdOf, type Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { loadSettings } from './load-settings';

/** Reading the closed months in the transaction is what keeps an edit out of one that is closing. */
const changeSettings = (
  context: Context,
  edit: (settings: SettlementSettings, closedThrough: Month | null) => SettlementSettings,
  afterwards: (change: Change) => void | Promise<void>,
) =>
  transact(context, async (change) => {
    const before = await loadSettings(change);
    const after = edit(before, (await change.get(BOOKS_STATE_PATH))?.closedThrough ?? null);
    if (isDeepStrictEqual(after, before)) return null;
    change.set(collections.settlementSettings, after);
    await afterwards(change);
    return null;
  });

export const setAgreement: Operation<'setAgreement'> = {
  access: 'settlement.manage',
  run(context, typed) {
    const { from } = typed;
    const agreement = agreementIn(typed);
    const { isSample: _, ...figures } = agreement;
    return changeSettings(
      context,
      (settings, closedThrough) => withAgreement(settings, from, agreement, closedThrough),
      (change) => change.audit('agreement-set', null, { from, ...figures }),
    );
  },
};

export const withdrawAgreement: Operation<'withdrawAgreement'> = {
  access: 'settlement.manage',
  run: (context, { from }) =>
    changeSettings(
      context,
      (settings, closedThrough) => withAgreement(settings, from, null, closedThrough),
      (change) => change.audit('agreement-withdrawn', null, { from }),
    ),
};

export const setSettledElsewhere: Operation<'setSettledElsewhere'> = {
  access: 'settlement.manage',
  run: (context, { through }) =>
    changeSettings(
      context,
      (settings, closedThrough) =>
        withSettledElsewhere(settings, through || null, { closedThrough, today: context.today }),
      (change) => change.audit('settled-elsewhere-set', null, through ? { through } : {}),
    ),
};

export const setInsurerAccount: Operation<'setInsurerAccount'> = {
  access: 'settlement.manage',
  run(context, { holderName, taxId, cbu }) {
    checkRecentSignIn(context);
    const account = { holderName, taxId, cbu };
    const accountEnteredBy = actorIdOf(context);
    return changeSettings(
      context,
      (settings) =>
        isDeepStrictEqual(settings.account, account)
          ? settings
          : { ...settings, account, accountEnteredBy },
      async (change) => {
        for (const { id } of await change.list(queries.dueRemittances()))
          await setPayoutAccount(change, id, account, accountEnteredBy);
        change.audit('insurer-account-set', null, { cbuEnding: cbu.slice(-4) });
      },
    );
  },
};
