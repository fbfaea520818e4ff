import type { Answer, Decision } from '@cobijo/domain/cover/underwriting/moves';
import { reviewOn } from '@cobijo/domain/cover/underwriting/review-on';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import { collections } from '@cobijo/domain/registry/collections';
import { reviewIdOf } from '@cobijo/functions/core/stores/entry-review-store';
import type { Caller } from '@cobijo/functions/platform/context';
import type { Customer } from './customer';

/** The medical review of an invented customer or of a relative, played through the real operations. */
export class SampleReview {
  readonly id: string;

  constructor(
    private readonly customer: Customer,
    { personId = HOLDER, termId = 1 } = {},
  ) {
    this.id = reviewIdOf(customer.uid, { personId, termId });
  }

  saved() {
    return this.customer.stage.get(collections.entryReviews.doc(this.id));
  }

  /** As a screen would show it today. */
  async seen() {
    const [saved, member] = await Promise.all([this.saved(), this.customer.member()]);
    return reviewOn(saved, member, this.customer.stage.today);
  }

  private async about() {
    return { reviewId: this.id, stepsSeen: (await this.seen()).steps.length };
  }

  async decide(decision: Decision, text = '', reviewer: Caller = 'system') {
    const input = { ...(await this.about()), decision, text };
    await this.customer.stage.call(reviewer, 'decideEntry', input);
  }

  async answer(answer: Answer, text = '') {
    await this.customer.call('answerEntry', { ...(await this.about()), answer, text });
  }

  async attach(bytes: Uint8Array, fileName = 'informe.pdf') {
    const uploadId = await this.customer.upload(bytes);
    await this.customer.call('attachEvidence', { reviewId: this.id, uploadId, fileName });
  }
}
