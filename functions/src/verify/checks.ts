import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { withSearchWords } from '@cobijo/domain/billing/transfers/transfer-search';
import { entryProblem } from '@cobijo/domain/billing/ledger/ledger-problems';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Declaration } from '@cobijo/domain/cover/declarations/records';
import type { CertificateUpload } from '@cobijo/domain/insurer/insurer-certificates/records';
import type { Reservation } from '@cobijo/domain/people/members/records';
import type { InsuredRow, Producer } from '@cobijo/domain/producers/records';
import type { AuditEntry } from '@cobijo/domain/registry/audit/records';
import { separateNote } from '@cobijo/domain/registry/audit/separate-note';
import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import { queries } from '@cobijo/domain/registry/queries';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { saveProducer } from '../features/producers/producer-store';
import { checkCare } from './check-care';
import { checkClaims, checkPayouts } from './check-claims';
import { UNDERWRITING_CHECKS } from './check-entry-reviews';
import { checkFile } from './check-file';
import { checkInsurerMonths } from './check-insurer-months';
import { checkMembers } from './check-member';
import { checkProducerBalances } from './check-producer-balances';
import { REFUND_PAYOUT_CHECKS } from './check-refund-payouts';
import { checkStaffLogins } from './check-staff-logins';
import { CUIL_PREFIX, judgeCuilClaim } from './cuil-claim';
import type { Check } from './review';
import { JOURNAL_CHECKS } from './check-journal';

const ANY = '*';

/** Every entry is somebody's. An erased member's entries stay. */
const checkLedger: Check<LedgerEntry> = {
  from: collections.ledger,
  async inspect(review, entry) {
    const { change } = review;
    const { id, memberId } = entry;
    const member = await change.get(collections.members.doc(memberId));
    const erasure = member ? null : await change.get(collections.erasures.doc(memberId));
    if (!member && !erasure) {
      review.fault(collections.ledger.doc(id), `its member ${memberId} is missing`);
      return;
    }
    const reversed =
      entry.kind === 'reversal' && (await change.get(collections.ledger.doc(entry.reverses)));
    const problem = entryProblem(entry, reversed ? [reversed] : []);
    // A member's own check has reported it already.
    if (problem && !member) review.fault(collections.ledger.doc(id), problem);
  },
};

const checkProducers: Check<Producer> = {
  from: collections.producers,
  inspect: (review, producer) =>
    review.expectAsSaved(review.change.today, (rehearsal) => saveProducer(rehearsal, producer)),
};

const checkStrayRows: Check<InsuredRow> = {
  from: collections.insured(ANY),
  isBeneath: true,
  async inspect(review, { id }, producerId) {
    const member = await review.change.get(collections.members.doc(id));
    if (member?.producer?.id !== producerId)
      review.expectGone(collections.insured(producerId).doc(id), 'is not of a client of theirs');
  },
};

/** One that outlived its reason would keep the CUIL's true owner from buying. */
const checkStrayCuils: Check<Reservation> = {
  from: collections.reservations,
  idPrefix: CUIL_PREFIX,
  async inspect(review, reservation) {
    const path = collections.reservations.doc(reservation.id);
    const claim = await judgeCuilClaim(review.change, reservation);
    if (claim === 'stale') review.expectGone(path, 'is held by no paying member');
    if (claim === 'of a lost member')
      review.fault(path, `its member ${reservation.memberId} is missing`);
  },
};

/** The holder's and the relatives'. */
const checkDeclarations: Check<Declaration> = {
  from: collections.declarations(ANY),
  isBeneath: true,
  async inspect(review, { id, sha256, size }, memberId) {
    const path = collections.declarations(memberId).doc(id);
    const erasure = await review.change.get(collections.erasures.doc(memberId));
    if (!erasure) await checkFile(review, path, storagePaths.declaration(memberId, sha256), size);
    else if (erasure.finishedAt) review.fault(path, 'has outlived the erasure of its member');
  },
};

const checkInsurerCertificates: Check<CertificateUpload> = {
  from: collections.certificateUploads,
  inspect: (review, { id, fileId }) =>
    checkFile(
      review,
      collections.certificateUploads.doc(id),
      storagePaths.insurerCertificate(fileId),
    ),
};

/** A migration. The members' own health facts move when `checkMembers` repairs them. */
const moveHealthNotes: Check<AuditEntry> = {
  from: collections.audit,
  only: queries.auditWithHealthNotes(),
  async inspect(review, entry) {
    const parts = separateNote(entry);
    if (!parts) return;
    await review.expect(collections.audit, parts.entry);
    await review.expect(collections.healthNotes, parts.note);
  },
};

/** Also the migration that lets the transfers of release 1.0.0 be searched. */
const checkTransferSearch: Check<Transfer> = {
  from: collections.transfers,
  inspect: (review, transfer) => review.expect(collections.transfers, withSearchWords(transfer)),
};

/** A migration. Release 1.0.0 counted a notice that never left; the next attempt at it undoes that. */
const retryPriceNotices: Check<Mail> = {
  from: collections.mail,
  only: queries.failingMail(),
  async inspect(review, mail) {
    const { content, status, requeued } = mail;
    if (content.template !== 'price-notice' || content.termId !== undefined) return;
    if (status !== 'failed' || requeued) return;
    const member = await review.change.get(collections.members.doc(content.memberId));
    if (member?.membership.term?.priceNotices[content.key])
      await review.expect(collections.mail, asRequeued(mail, review.change.at));
  },
};

/** In order: a later check may rely on what an earlier one has repaired. */
export const CHECKS: Check[] = [
  checkStaffLogins,
  moveHealthNotes,
  checkProducers,
  checkMembers,
  checkCare,
  checkLedger,
  checkTransferSearch,
  checkStrayRows,
  checkStrayCuils,
  checkDeclarations,
  checkClaims,
  ...REFUND_PAYOUT_CHECKS,
  checkPayouts,
  ...JOURNAL_CHECKS,
  ...UNDERWRITING_CHECKS,
  checkInsurerCertificates,
  checkProducerBalances,
  checkInsurerMonths,
  retryPriceNotices,
];
