import type { Member } from '@cobijo/domain/people/members/records';
import { detailsForMember } from '@cobijo/domain/registry/audit/read-entry';
import { collections } from '@cobijo/domain/registry/collections';
import { TEMPLATE_NAMES } from '@cobijo/domain/registry/mail/names';
import { queries } from '@cobijo/domain/registry/queries';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import type { FieldPath } from '@cobijo/domain/shared/storage/field-path';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Context } from '../../../platform/context';
import { pagesOf } from '../../../platform/pages';

/** Copies kept for searching and for jobs, which say nothing that the rest does not. */
const DERIVED = /^(search|nameKey|coveredSpans|monthsLacking|pricesSeen|lastReminder)|Due$/;

const without = (record: object, keys: RegExp) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.test(key)));

/** All that we hold about a member, but for admins' own notes and names. */
export async function gatherRecords(context: Context, member: Member) {
  async function all<Doc>(shape: QueryShape<Doc>): Promise<Doc[]> {
    const records: Doc[] = [];
    for await (const page of pagesOf(context, shape)) records.push(...page);
    return records;
  }
  const theirs = <Doc>(collection: Collection<Doc>, field: FieldPath<Doc>) =>
    all(queries.recordsWith(collection, field, member.id));
  const mail = await all(queries.mailOf(member.id));
  const audit = await all(queries.audit({ memberId: member.id }));
  const requests = await all(queries.requestsOf(member.id));
  return {
    account: without(member, DERIVED),
    declarations: await all(queries.declarationsOf(member.id)),
    certificates: await all(queries.certificatesOf(member.id)),
    orders: await theirs(collections.orders, 'memberId'),
    transfers: await all(queries.transfersOf(member.id)),
    payments: (await all(queries.ledgerOf(member.id))).map(
      ({ commissionRate, ...payment }) => payment,
    ),
    heldPayments: await theirs(collections.heldPayments, 'memberId'),
    bankCredits: (await theirs(collections.statementRows, 'holder.id')).map(({ credit }) => credit),
    debits: await theirs(collections.subscriptions, 'memberId'),
    requests: requests.map(({ linkHashes, ...request }) => request),
    mail: mail.map(({ to, content, queuedAt, status }) => ({
      to,
      about: TEMPLATE_NAMES[content.template],
      queuedAt,
      status,
    })),
    activity: audit.map(({ at, action, actorId, details }) => ({
      at,
      action,
      isByMember: actorId === member.id,
      details: detailsForMember({ action, details }),
    })),
  };
}

export type Gathered = Awaited<ReturnType<typeof gatherRecords>>;
