// The steps from which the situations are made.
import { randomUUID } from 'node:crypto';
import { passDays } from '@cobijo/dev/demo/pass-days';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleSignedForm } from '@cobijo/dev/stage/family';
import type { Registration } from '@cobijo/dev/stage/sample-people';
import type { Login } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import type { Producer } from '@cobijo/domain/producers/records';
import { addDays, type Day } from '@cobijo/domain/shared/calendar/days';

export type Seller = Login & Producer;

/** One member's past. It winds the stage back, and then lets the days pass up to `today`. */
export class Story {
  readonly details: Partial<Registration>;

  constructor(
    readonly stage: Stage,
    readonly today: Day,
    producer: Seller,
    details: Partial<Registration>,
  ) {
    this.details = { planId: 'esencial', producerDni: producer.dni, ...details };
  }

  begin(daysAgo: number): Stage {
    return this.stage.on(addDays(this.today, -daysAgo));
  }

  /** Reminders and certificates fall on their own days meanwhile. */
  waitUntil(customer: Customer, daysAgo: number) {
    return passDays(customer, addDays(this.today, -daysAgo));
  }

  /** With no Sí, the medical review accepts them by itself. */
  async sign(customer: Customer, details = {}, more = {}) {
    const form = { ...sampleSignedForm(customer, details), ...more };
    await customer.call('signDeclaration', { requestId: randomUUID(), form });
  }

  async declared(daysAgo: number, details = {}) {
    const customer = await Customer.register(this.begin(daysAgo), this.details);
    await this.sign(customer, details);
    return customer;
  }

  async bought(daysAgo: number, billing: 'monthly' | 'annual' = 'monthly') {
    const customer = await this.declared(daysAgo);
    await customer.pay({ billing });
    return customer;
  }

  /** Pays each premium on its charge date, up to today. */
  async keepPaying(customer: Customer) {
    for (;;) {
      const { chargeDate } = (await customer.member()).membership.term!;
      if (chargeDate > this.today) return;
      await passDays(customer, chargeDate);
      await customer.pay();
    }
  }
}
