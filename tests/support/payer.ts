import { Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { test as base } from 'vitest';
import { recordsIn } from './records';
import { drive, privateSandbox, type PrivateSandbox } from './sandbox';

export const RECEIPT = 'ana: Recibimos su pago';
export const STOPPED = 'ana: Su débito automático se canceló';
export const HELD = 'ana: Recibimos su dinero, pero todavía no está acreditado';
export const HELD_REFUNDED = 'ana: Se devolvió su pago retenido';
export const REFUNDED = 'ana: Se devolvió un pago de su cuenta';
export const CHARGED_BACK = 'ana: Un pago de su cuenta fue desconocido';
export const DECLINED = 'ana: Mercado Pago no aprobó su pago';
export const certificateOf = (month: string, year = 2037) =>
  `ana: Su certificado de ${month} de ${year} está listo`;
const WELCOME = [
  'administracion: Nueva alta: Ana Paz',
  'ana: Le damos la bienvenida a Cobijo Salud',
  'ayuda: Nueva alta sin productor: Ana Paz',
];

/** The books of someone who has paid nothing. */
export const UNPAID = {
  ledger: [] as string[],
  cover: 'none',
  held: [] as string[],
  inbox: [] as string[],
};

/** The books after one month of Esencial, paid by card on a private sandbox's first day. */
export const PAID = {
  ...UNPAID,
  ledger: ['2037-01-31 card 49000'],
  cover: 'active, due 2037-02-28',
  inbox: [...WELCOME, RECEIPT].sort(),
};

/** The same month, paid by a debit's first instalment. */
export const DEBITED = { ...PAID, ledger: ['2037-01-31 debit 49000'] };

/** The one customer of a private sandbox, declared and ready to pay. */
export async function payerIn(world: PrivateSandbox) {
  const customer = await Customer.declared(world.stage, { email: 'ana@example.com' });

  async function checkout(choice = {}) {
    const order = await customer.order(choice);
    return { order, ...(await customer.call('startCheckout', { orderId: order.id })) };
  }

  const startDebit = async (payerEmail = customer.email) =>
    (await customer.call('startDebit', { planId: 'esencial', payerEmail })).url;

  return Object.assign(customer, {
    checkout,
    startDebit,
    /** Presses a button of the checkout page, and gives the provider's payment id. */
    async payByCard(action = 'approve', fields = {}): Promise<number> {
      return (await drive((await checkout()).url, { action, ...fields })).payment.id;
    },
    /** Starts and authorises a debit, and gives the provider's subscription id. */
    async subscribe(): Promise<string> {
      return (await drive(await startDebit(), { action: 'authorize' })).subscription.id;
    },
    /** The ledger, the cover, the money that waits for an admin and the inbox, as short lines. */
    async books() {
      const [ledger, standing, held, inbox] = await Promise.all([
        customer.ledger(),
        customer.standing(),
        recordsIn(world.stage, collections.heldPayments, { status: 'open' }),
        world.inbox(),
      ]);
      const isRunning = 'term' in standing && standing.state !== 'ended';
      return {
        ledger: ledger.map(
          (entry) =>
            `${entry.paidOn} ${'reason' in entry ? entry.reason : entry.method} ${entry.amount / 100}`,
        ),
        cover: standing.state + (isRunning ? `, due ${standing.term.chargeDate}` : ''),
        held: held.map(({ reason, amount }) => `${reason} ${amount / 100}`).sort(),
        inbox: inbox
          .filter(({ subject }) => !subject.startsWith('Confirme su correo'))
          .map(({ to, subject }) => `${to.split('@')[0]}: ${subject}`)
          .sort(),
      };
    },
  });
}

export const test = base.extend<{
  world: PrivateSandbox;
  ana: Awaited<ReturnType<typeof payerIn>>;
}>({
  world: async ({ onTestFinished }, use) => {
    // Reminders and certificates have tests of their own, and would fill the inbox.
    const world = await privateSandbox(undefined, { jobs: ['notices', 'reconciliation', 'mail'] });
    onTestFinished(() => world.close());
    await use(world);
  },
  ana: async ({ world }, use) => use(await payerIn(world)),
});

/** The inbox of a first payment, with these messages too. */
export const inboxWith = (...more: string[]) => [...PAID.inbox, ...more].sort();
