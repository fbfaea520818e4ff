import { HEALTH_CONSENT } from '@cobijo/domain/catalogue/legal/health-consent';
import { IDLE_DAYS } from '@cobijo/domain/cover/sign-ups/reminders';
import { replayMembership } from '@cobijo/domain/membership/replay';
import { CARER_CONSENT } from '@cobijo/domain/people/carers/consent';
import type { Member, Profile } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { newReferenceCode } from '@cobijo/domain/shared/identifiers/codes';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import { newLinkSecret } from '../../platform/kept-links';
import type { Change } from '../../platform/change';
import { stored } from '../../platform/store';
import { writeMember } from './member-store';
import { reserveCode, reserveVerificationCode } from './reservations';

export const consentGivenIn = (change: Change) => ({
  version: (change.context.holderId ? CARER_CONSENT : HEALTH_CONSENT).version,
  at: change.at,
});

function scheduleReminders(change: Change, memberId: string): void {
  change.set(collections.signUpReminders, {
    ...stored(memberId),
    memberId,
    signedUpOn: change.today,
    sentOn: [],
    secret: newLinkSecret(),
    stoppedOn: null,
    workDue: dueFrom(addDays(change.today, IDLE_DAYS)),
  });
}

export async function createMember(
  change: Change,
  id: string,
  details: Profile &
    Pick<Member, 'email' | 'producer' | 'choice' | 'healthConsent' | 'contactEmail' | 'cameToCare'>,
): Promise<Member> {
  // An erasure that was cut short leaves the login for a while, and a repeated sign-up has its id.
  if (await change.get(collections.erasures.doc(id)))
    throw new Refusal('forbidden', 'Esta cuenta fue eliminada. Para volver, cree una nueva.');
  const history = { terms: [], ledger: [], birthDate: details.birthDate, inReview: false };
  change.audit('member-registered', id, { consentVersion: details.healthConsent?.version ?? null });
  // Without the consent they came from an import or the previous site, and not from our form.
  if (details.healthConsent) scheduleReminders(change, id);
  return writeMember(change, {
    ...stored(id),
    ...details,
    createdAt: change.at,
    signUp: { step: 'registered', since: change.today },
    referenceCode: await reserveCode(change, 'reference', newReferenceCode, id),
    verificationCode: await reserveVerificationCode(change, id),
    cardCode: await reserveVerificationCode(change, id),
    declaration: null,
    declarationRequestedOn: null,
    family: [],
    terms: [],
    ledgerIds: [],
    openOrderId: null,
    lastBankPayment: null,
    debit: null,
    paymentsInReview: [],
    membership: replayMembership(history, change.today),
    planId: null,
    producerId: null,
    searchKeys: [],
    nameKey: '',
    searchWords: {},
    reminderDue: null,
    lastReminder: null,
    certificateDue: null,
    certifiedThrough: null,
    pricesSeen: null,
  });
}
