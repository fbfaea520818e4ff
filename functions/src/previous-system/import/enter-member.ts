import type { PlanChoice } from '@cobijo/domain/catalogue/prices';
import { fullName, type Member, type ProducerContact } from '@cobijo/domain/people/members/records';
import {
  openingMovement,
  openingTerm,
  staleReminderKey,
} from '@cobijo/domain/previous-system/import/opening';
import type { ImportedMember } from '@cobijo/domain/previous-system/import/operations';
import { newPolicyNumber } from '@cobijo/domain/shared/identifiers/codes';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { addLedgerEntry } from '../../core/ledger/add-ledger-entry';
import { createMember } from '../../core/stores/create-member';
import { loadMember, updateMember } from '../../core/stores/member-store';
import { loadPriceList } from '../../core/stores/price-list';
import { profileIn } from '../../core/stores/profile-in';
import { reserve, reserveCode } from '../../core/stores/reservations';
import type { Change } from '../../platform/change';
import { stored } from '../../platform/store';
import type { RowDecision } from './judge-row';

/** The policy says who is insured. An account that was here keeps its contact details and producer. */
export async function enterMember(
  change: Change,
  { uid, member }: RowDecision,
  row: ImportedMember,
  producer: ProducerContact | null,
): Promise<Member> {
  const { planId, billing, email, firstName, lastName, birthDate } = row;
  const choice = planId && {
    planId,
    billing: billing === 'annual' ? billing : ('monthly' as const),
  };
  if (!member)
    return createMember(change, uid, {
      ...profileIn(row),
      email,
      producer,
      choice,
      healthConsent: null,
    });
  change.delete(collections.signUpReminders.doc(member.id));
  return updateMember(change, member.id, {
    firstName,
    lastName,
    birthDate,
    cuil: row.cuil || member.cuil,
    producer: member.producer ?? producer,
    choice,
  });
}

/** Opens the member's first term with an opening entry, which earns no takings and no commission. */
export async function openImportedTerm(
  change: Change,
  member: Member,
  row: ImportedMember,
  choice: PlanChoice,
): Promise<void> {
  const { id: memberId, cuil, declaration } = member;
  if (cuil && !(await reserve(change, 'cuil', cuil, memberId)))
    throw new Refusal('conflict', 'El CUIL de su cuenta ya es de otro titular.');
  const policyNumber = await reserveCode(change, 'policy', newPolicyNumber, memberId);
  const term = openingTerm(row, policyNumber, await loadPriceList(change.context), change.today);
  const id = `opening-${memberId}`;
  await updateMember(change, memberId, {
    terms: [term],
    declaration: declaration && { ...declaration, termId: term.id },
  });
  await addLedgerEntry(change, {
    ...stored(id),
    ...openingMovement(id, choice, change.today, change.at),
    memberId,
    orderId: null,
    method: 'import',
    amount: 0,
    holder: { name: fullName(member), cuil },
    producerId: null,
    commissionRate: 0,
  });
  const lastReminder = staleReminderKey(await loadMember(change, memberId), change.today);
  if (lastReminder) await updateMember(change, memberId, { lastReminder });
}
