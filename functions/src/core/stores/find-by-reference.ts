import { otherUsesOfReference } from '@cobijo/domain/billing/bank-statements/reference-uses';
import { referenceKeyOf, spellingsOf } from '@cobijo/domain/billing/transfers/bank-reference';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { listForEach, type Reader } from './statement-reader';

type Lister = Pick<Reader, 'list'>;

const distinct = <Doc extends Stored>(lists: Doc[][]) => [
  ...new Map(lists.flat().map((doc) => [doc.id, doc])).values(),
];

const keysOf = (references: readonly string[]) =>
  references.flatMap((reference) => referenceKeyOf(reference) ?? []);

/** Transfers of release 1.0.0 have no key, so they are asked for by each way to pad a reference. */
export async function findTransfersByReference(
  reader: Lister,
  references: readonly string[],
  since: Day,
  maxZeros?: number,
): Promise<Transfer[]> {
  const withAny = (field: 'referenceKey' | 'bankReference', values: string[]) =>
    listForEach(reader, values, (batch) => queries.transfersWithReference(field, batch, since));
  const spellings = references.flatMap((reference) => spellingsOf(reference, maxZeros));
  return distinct(
    await Promise.all([
      withAny('referenceKey', keysOf(references)),
      withAny('bankReference', spellings),
    ]),
  );
}

async function findRowsByReference(reader: Lister, reference: string, since: Day) {
  const withAny = (field: 'referenceKey' | 'credit.reference', values: string[]) =>
    listForEach(reader, values, (batch) => queries.rowsWithReference(field, batch, since));
  return distinct(
    await Promise.all([
      withAny('referenceKey', keysOf([reference])),
      withAny('credit.reference', spellingsOf(reference)),
    ]),
  );
}

/** The other money that was accepted under a transfer's reference since a day. */
export async function findOtherUsesOfReference(reader: Lister, transfer: Transfer, since: Day) {
  const [transfers, rows] = await Promise.all([
    findTransfersByReference(reader, [transfer.bankReference], since),
    findRowsByReference(reader, transfer.bankReference, since),
  ]);
  const others = transfers.filter(({ id, status }) => id !== transfer.id && status === 'aprobada');
  const theirRows = await listForEach(reader, others.map(paymentIdOf), queries.rowsOfPayments);
  return otherUsesOfReference(transfer, others, distinct([rows, theirRows]));
}
