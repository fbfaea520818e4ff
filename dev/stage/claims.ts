import { randomUUID } from 'node:crypto';
import { payoutIdOf, type Payer } from '@cobijo/domain/billing/payouts/records';
import type { DocumentKind } from '@cobijo/domain/cover/claims/labels';
import { payeeOptions } from '@cobijo/domain/cover/claims/payee';
import { unpaidInstalments } from '@cobijo/domain/cover/claims/progress';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import type { Centavos } from '@cobijo/domain/shared/money';
import type { Caller } from '@cobijo/functions/platform/context';
import { sampleClaimDocument } from '../demo/sample-claim-document';
import type { Customer } from './customer';

/** Of a bank that does not exist. */
export const SAMPLE_CBU = '9990001800000000000017';

type Report = Partial<OperationInput<'reportClaim'>>;

/** An invented claim, moved along by the real operations. Staff's steps are the system's unless told. */
export class SampleClaim {
  constructor(
    readonly customer: Customer,
    readonly id: string,
  ) {}

  /** By default, a stay of the holder's that lasted six days and ended today. */
  static async report(customer: Customer, overrides: Report = {}): Promise<SampleClaim> {
    const { today } = customer.stage;
    const { claimId } = await customer.call('reportClaim', {
      requestId: randomUUID(),
      personId: HOLDER,
      benefit: 'daily-allowance',
      eventOn: addDays(today, -5),
      dischargedOn: today,
      description: 'Neumonía, en la Clínica de Ejemplo.',
      ...overrides,
    });
    return new SampleClaim(customer, claimId);
  }

  private get stage() {
    return this.customer.stage;
  }

  read() {
    return this.stage.get(collections.claims.doc(this.id));
  }

  payoutId(part = 1) {
    return payoutIdOf({ kind: 'claim', id: this.id, part });
  }

  payout(part = 1) {
    return this.stage.get(collections.payouts.doc(this.payoutId(part)));
  }

  /** Gives the document's id. */
  async addDocument(kind: DocumentKind, bytes?: Uint8Array): Promise<string> {
    const uploadId = await this.customer.upload(bytes ?? (await sampleClaimDocument(kind)));
    return (await this.customer.call('addClaimDocument', { claimId: this.id, uploadId, kind }))
      .documentId;
  }

  /** By default, an account of whoever usually collects, given just after signing in. */
  async givePayee(overrides: Partial<OperationInput<'setClaimPayee'>> = {}) {
    const [usual] = payeeOptions(await this.customer.member(), await this.read(), this.stage.today);
    const payee = { claimId: this.id, cbu: SAMPLE_CBU, ...usual?.known, ...overrides };
    return this.customer.callJustSignedIn('setClaimPayee', payee);
  }

  requestProof(kinds: DocumentKind[] = ['discharge-report'], reviewer: Caller = 'system') {
    const message = 'Necesitamos el documento con la firma del médico.';
    const asked = { requestId: randomUUID(), claimId: this.id, message, kinds };
    return this.stage.call(reviewer, 'requestClaimProof', asked);
  }

  /** By default, for the most that it can pay today. */
  async accept(amount?: Centavos, reviewer: Caller = 'system') {
    if (amount === undefined) await this.stage.call(reviewer, 'openClaim', { claimId: this.id });
    return this.stage.call(reviewer, 'decideClaim', {
      claimId: this.id,
      decision: 'accept',
      amount: amount ?? (await this.read()).maxPayable,
    });
  }

  reject(reason = 'No corresponde según la póliza.', reviewer: Caller = 'system') {
    return this.stage.call(reviewer, 'decideClaim', {
      claimId: this.id,
      decision: 'reject',
      reason,
    });
  }

  /** Pays every unpaid instalment today, first giving an account if there is none. */
  async pay(treasurer: Caller = 'system', paidBy: Payer = 'company'): Promise<void> {
    const claim = await this.read();
    if (!claim.payee) await this.givePayee();
    for (const { part } of unpaidInstalments(claim))
      await this.stage.call(treasurer, 'markPayoutPaid', {
        payoutId: this.payoutId(part),
        paidBy,
        paidOn: this.stage.today,
        reference: `7000${part}`,
      });
  }
}
