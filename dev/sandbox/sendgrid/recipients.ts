import type { Faults } from '../faults';

const DROP_REASONS = { bounces: 'Bounced Address', spam_reports: 'Spam Reporting Address' };

/** What becomes of a message that was accepted, and the suppression lists that come of it. */
export class Recipients {
  private readonly suppressed = new Map<string, keyof typeof DROP_REASONS>();

  constructor(private readonly faults: Faults) {}

  /** A message that simply arrives has no events, as when only failures are subscribed to. */
  receive(address: string): { arrives: boolean; events: object[] } {
    const email = address.toLowerCase();
    const list = this.suppressed.get(email);
    if (list) return { arrives: false, events: [{ event: 'dropped', reason: DROP_REASONS[list] }] };
    const { mailbox } = this.faults.switches;
    if (!mailbox || !email.includes(mailbox.only)) return { arrives: true, events: [] };
    if (mailbox.fault === 'blocked') {
      const blocked = { event: 'bounce', type: 'blocked', reason: '452 4.2.2 Mailbox full' };
      return { arrives: false, events: [{ event: 'deferred' }, blocked] };
    }
    if (mailbox.fault === 'spam') {
      this.suppressed.set(email, 'spam_reports');
      return { arrives: true, events: [{ event: 'delivered' }, { event: 'spamreport' }] };
    }
    this.suppressed.set(email, 'bounces');
    const bounce = { event: 'bounce', type: 'bounce', reason: `550 5.1.1 <${email}> unknown` };
    return { arrives: false, events: [{ event: 'processed' }, bounce] };
  }

  /** Whether the address was on that list. */
  lift(list: string, address: string): boolean {
    const email = address.toLowerCase();
    return this.suppressed.get(email) === list && this.suppressed.delete(email);
  }
}
