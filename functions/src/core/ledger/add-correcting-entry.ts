import type { Correction, Payment, TermBooks } from '@cobijo/domain/billing/corrections/correction';
import { familyAfterCorrection } from '@cobijo/domain/billing/corrections/family';
import { correctedCertificate } from '@cobijo/domain/cover/certificates/corrected-certificate';
import type { Term, TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { monthOf, nextMonth } from '@cobijo/domain/shared/calendar/days';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { loadMember, updateMember } from '../stores/member-store';
import { addLedgerEntry } from './add-ledger-entry';
import { loadLedger } from './load-ledger';

/** The latest term with its entries. */
export async function loadTermBooks(change: Change, member: Member): Promise<TermBooks> {
  const term = member.terms.at(-1);
  if (!term) throw new Error('A member with no term has nothing to correct');
  const entries = (await loadLedger(change, member)).filter(({ termId }) => termId === term.id);
  const declaration =
    term.declarationId === null || term.declarationId === member.declaration?.id
      ? member.declaration
      : await change.get(collections.declarations(member.id).doc(term.declarationId));
  return { term, entries, declaredOn: declaration?.declaredOn ?? term.startsOn };
}

/** Those already issued. The months that lack one are filled in after any payment. */
async function correctCertificates(
  change: Change,
  memberId: string,
  before: Term,
  term: TermSummary,
): Promise<void> {
  const certificates = collections.certificates(memberId);
  const paths = [];
  for (
    let month = monthOf(before.startsOn);
    month <= monthOf(change.today);
    month = nextMonth(month)
  )
    paths.push(certificates.doc(month));
  await change.prefetch(paths);
  for (const path of paths) {
    const issued = await change.get(path);
    if (!issued) continue;
    const corrected = correctedCertificate(issued, before, term, change.today);
    if (!corrected) change.delete(path);
    else if (corrected !== issued) change.set(certificates, corrected);
  }
}

/** Enters a payment in the place of earlier ones of the latest term, and moves the dates with it. */
export async function addCorrectingEntry(
  change: Change,
  payment: Payment,
  { corrects, term, replayed, changesDates }: Correction,
): Promise<void> {
  const {
    id: memberId,
    email,
    terms,
    family,
    membership,
  } = await loadMember(change, payment.memberId);
  const before = membership.term;
  if (before?.id !== term.id) throw new Error('Only the latest term can be corrected');
  await updateMember(change, memberId, {
    terms: terms.map((each) => (each.id === term.id ? term : each)),
    family: familyAfterCorrection(family, before, payment),
  });
  await correctCertificates(change, memberId, before, replayed);
  await addLedgerEntry(change, { ...payment, corrects });
  if (!changesDates) return;
  await queueMail(change, payment.id, email, {
    template: 'cover-dates-changed',
    memberId,
    paymentId: payment.id,
  });
}
