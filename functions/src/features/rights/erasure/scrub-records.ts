import { detailsAfterErasure } from '@cobijo/domain/registry/audit/read-entry';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { ERASED_NAME } from '@cobijo/domain/rights/erasure/erasure-obstacles';
import {
  isBeingErased,
  isPending,
  type MemberRequest,
} from '@cobijo/domain/rights/requests/records';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import type { FieldPath } from '@cobijo/domain/shared/storage/field-path';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import type { Context } from '../../../platform/context';
import { pagesOf } from '../../../platform/pages';
import { sha256 } from '../../../platform/random';

const NOBODY = { name: ERASED_NAME, email: '', cuil: '', referenceCode: '' };

function blankRequest({ now }: Context, request: MemberRequest): Partial<MemberRequest> {
  const blank = { typed: null, detail: '', answer: null, linkHashes: [] };
  return isPending(request) && !isBeingErased(request)
    ? { ...blank, status: 'discarded', closedAt: now().toISOString(), workDue: null }
    : blank;
}

/** Gives each matching record the fields that `revise` returns, or deletes it for null. */
const scrubberIn =
  (context: Context) =>
  async <Doc extends Stored>(
    collection: Collection<Doc>,
    [field, value]: readonly [FieldPath<Doc>, string],
    revise: (record: Doc) => Partial<Doc> | null,
  ): Promise<void> => {
    if (value === '') return;
    for await (const page of pagesOf(context, queries.recordsWith(collection, field, value))) {
      const batch = context.db.batch();
      for (const record of page) {
        const doc = context.db.doc(collection.doc(record.id));
        const fields = revise(record);
        if (fields) batch.update(doc, { id: record.id, ...fields });
        else batch.delete(doc);
      }
      await batch.commit();
    }
  };

async function scrubCommissions(context: Context, memberId: string): Promise<void> {
  for await (const page of pagesOf(context, queries.ledgerOf(memberId))) {
    for (const { id, producerId } of page) {
      const line = producerId ? context.db.doc(collections.commissions(producerId).doc(id)) : null;
      if (line && (await line.get()).exists) await line.update({ holderName: ERASED_NAME });
    }
  }
}

/** Leaves the ledger as it is, and takes the person out of every other record. */
export async function scrubRecords(
  context: Context,
  memberId: string,
  { email, cuil }: { email: string; cuil: string },
): Promise<void> {
  const { db } = context;
  const scrub = scrubberIn(context);
  const theirs = ['memberId', memberId] as const;
  await db.recursiveDelete(db.doc(collections.members.doc(memberId)));
  await db.doc(collections.emailChanges.doc(memberId)).delete();
  await db.doc(collections.legacyCheckouts.doc(sha256(email))).delete();
  await scrub(collections.legacyTokens, ['uid', memberId], () => null);
  await scrub(collections.legacyUploads, ['claimedBy', memberId], () => null);
  await scrubCommissions(context, memberId);
  // A policy number or a reference code is never issued again, nor is an imported row brought back.
  await scrub(collections.reservations, theirs, ({ id }) =>
    /^(policy|reference|import)-/.test(id) ? {} : null,
  );
  await scrub(collections.mail, ['content.memberId', memberId], () => null);
  await scrub(collections.mail, ['content.uid', memberId], () => null);
  await scrub(collections.mail, ['to', email], ({ content }) =>
    content.template === 'account-erased' ? {} : null,
  );
  await scrub(collections.orders, theirs, () => ({ checkout: null }));
  await scrub(collections.transfers, theirs, () => ({
    holder: NOBODY,
    declarationId: null,
    receipt: null,
    rejectionReason: null,
  }));
  await scrub(collections.heldPayments, theirs, ({ provider }) => ({
    holderName: ERASED_NAME,
    provider: provider && { ...provider, payerEmail: null },
  }));
  await scrub(collections.heldPayments, ['suggestion.email', email], () => ({ suggestion: null }));
  await scrub(collections.statementRows, ['holder.id', memberId], ({ credit }) => ({
    holder: { ...NOBODY, id: memberId },
    credit: { ...credit, text: '', payer: '' },
  }));
  await scrub(collections.subscriptions, theirs, () => ({ payerEmail: '', url: '' }));
  await scrub(collections.requests, theirs, (request) => blankRequest(context, request));
  await scrub(collections.requests, ['typed.email', email], () => ({ typed: null }));
  await scrub(collections.requests, ['typed.cuil', cuil], () => ({ typed: null }));
  await scrub(collections.audit, theirs, (entry) => ({ details: detailsAfterErasure(entry) }));
}
