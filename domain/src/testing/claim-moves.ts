// Moves on a claim at a desk, with the details that no test cares about filled in.
import type { DocumentKind } from '../cover/claims/labels';
import { addDocument, reportDischarge } from '../cover/claims/member-moves';
import { withPayment, type Pricing } from '../cover/claims/pricing';
import type { Claim } from '../cover/claims/records';
import { addInstalment, requestProof, resolveFlag } from '../cover/claims/review-moves';
import { ClaimDesk } from './claims';

/** A six-day stay, reported on 2027-06-06, that can pay 1.800.000. */
export function stayAtDesk() {
  const desk = new ClaimDesk();
  return { desk, claim: desk.stay('2027-06-01', 6) };
}

export const ask = (desk: ClaimDesk, claim: Claim, extensionDays?: number) =>
  desk.move(claim, 'staff', (fresh, now) =>
    requestProof(
      fresh,
      { requestId: now.at, message: 'Falta', kinds: ['discharge-report'], extensionDays },
      now,
    ),
  );

export const send = (desk: ClaimDesk, claim: Claim, kind: DocumentKind) =>
  desk.move(claim, 'member', (fresh, now) => {
    const file = { id: now.at, name: 'foto.jpg', contentType: 'image/jpeg', size: 1, sha256: 'a' };
    return addDocument(
      fresh,
      { ...file, kind, by: 'member', addedOn: now.on, addedAt: now.at },
      now,
    );
  });

export const pay = (desk: ClaimDesk, claim: Claim, part = 1) =>
  desk.move(claim, 'staff', (fresh, now) =>
    withPayment(fresh, part, { paidOn: now.on, paidBy: 'company', reference: '1' }, now),
  );

export const instal = (desk: ClaimDesk, claim: Claim, pricing: Pricing) =>
  desk.move(claim, 'staff', (fresh, now) =>
    addInstalment(fresh, { ...pricing, requestId: now.at, reason: 'Cuota' }, now),
  );

export const discharge = (desk: ClaimDesk, claim: Claim, day: string) =>
  desk.move(claim, 'member', (fresh, now) => reportDischarge(fresh, day, now));

export const resolve = (
  desk: ClaimDesk,
  claim: Claim,
  outcome: 'keep' | 'cancel-unpaid' | 'reopen',
) =>
  desk.move(claim, 'staff', (fresh, now) => resolveFlag(fresh, { outcome, reason: 'Visto' }, now));
