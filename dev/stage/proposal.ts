import { randomUUID } from 'node:crypto';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { sampleRegistration, type Registration } from './sample-people';
import type { Stage } from './stage';

type Details = Partial<Registration> & Pick<Partial<OperationInput<'createProposal'>>, 'note'>;

/** A proposal to an invented person, made by a producer or a support agent. */
export class SampleProposal {
  private constructor(
    private readonly stage: Stage,
    readonly id: string,
    /** What the client would send if they changed nothing. */
    readonly client: Registration,
  ) {}

  static async make(stage: Stage, seller: { uid: string }, details: Details = {}) {
    const client = sampleRegistration(stage.today, { planId: 'esencial', ...details });
    const input = { ...client, requestId: randomUUID() };
    const { proposalId } = await stage.call({ uid: seller.uid }, 'createProposal', input);
    return new SampleProposal(stage, proposalId, client);
  }

  record() {
    return this.stage.get(collections.proposals.doc(this.id));
  }

  /** That of its latest link. */
  async token() {
    return `${this.id}.${(await this.record()).secret}`;
  }

  async open() {
    return this.stage.call('visitor', 'openProposal', { token: await this.token() });
  }

  /** Opens the link and registers, with the producer that it names. */
  async accept(corrections: Partial<Registration> = {}) {
    const producerDni = (await this.open())?.producer?.dni ?? '';
    const input = { ...this.client, producerDni, ...corrections, token: await this.token() };
    return this.stage.call('visitor', 'registerByProposal', input);
  }
}
