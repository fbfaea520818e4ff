import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import type { Faults } from '../faults';

const newKeys = () => generateKeyPairSync('ec', { namedCurve: 'P-256' });

/** SendGrid's signed Event Webhook. Its keys are made at each start, so none is in the code. */
export class EventWebhook {
  private readonly keys = newKeys();
  private waiting: object[] = [];
  private posting: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly faults: Faults,
    private readonly url: string,
  ) {}

  /** As SendGrid's dashboard shows it. */
  get publicKey(): string {
    return this.keys.publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
  }

  emit(events: object[]): void {
    const timestamp = Math.floor(Date.now() / 1000);
    this.waiting.push(...events.map((each) => ({ ...each, timestamp, sg_event_id: randomUUID() })));
    if (!this.faults.switches.holdMailEvents) void this.release();
  }

  /** Posts all that waits as one batch, and gives each copy's status. A refused batch waits again. */
  release(isReversed = false): Promise<number[]> {
    const statuses = this.posting.then(async () => {
      const batch = isReversed ? this.waiting.toReversed() : this.waiting;
      this.waiting = [];
      if (batch.length === 0) return [];
      const copies = Array.from({ length: this.faults.switches.copies }, () => this.post(batch));
      const answers = await Promise.all(copies);
      if (!answers.includes(200)) this.waiting.unshift(...batch);
      return answers;
    });
    this.posting = statuses;
    return statuses;
  }

  private async post(batch: object[]): Promise<number> {
    // The line ending is signed too, so a body that was parsed and written again does not verify.
    const body = `${JSON.stringify(batch)}\r\n`;
    const timestamp = String(Math.floor(Date.now() / 1000));
    const { privateKey } = this.faults.switches.badSignature ? newKeys() : this.keys;
    const signature = sign('sha256', Buffer.from(timestamp + body), privateKey);
    const headers = {
      'Content-Type': 'application/json',
      'X-Twilio-Email-Event-Webhook-Signature': signature.toString('base64'),
      'X-Twilio-Email-Event-Webhook-Timestamp': timestamp,
    };
    const signal = AbortSignal.timeout(30_000);
    const answer = await fetch(this.url, { method: 'POST', headers, body, signal }).catch(
      () => null,
    );
    return answer?.status ?? 0;
  }
}
