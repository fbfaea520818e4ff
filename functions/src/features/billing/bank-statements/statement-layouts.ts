import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { MAX_LAYOUTS } from '@cobijo/domain/billing/bank-statements/limits';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';
import { list, stored } from '../../../platform/store';

export const listStatementLayouts: Operation<'listStatementLayouts'> = {
  access: 'money.manage',
  run: async (context) =>
    (await list(context, queries.statementLayouts(), MAX_LAYOUTS)).map(({ signature, roles }) => ({
      signature,
      roles,
    })),
};

/** Remembers what a header's columns hold, for every admin and every later file. */
export const saveStatementLayout: Operation<'saveStatementLayout'> = {
  access: 'money.manage',
  run: (context, { signature, roles }) =>
    transact(context, async (change) => {
      const id = sha256(signature);
      const known = await change.get(collections.statementLayouts.doc(id));
      if (known?.roles.join() === roles.join()) return null;
      change.set(collections.statementLayouts, {
        ...stored(id),
        signature,
        roles,
        savedAt: change.at,
      });
      change.audit('statement-layout-saved', null, { signature, roles: roles.join() });
      return null;
    }),
};
