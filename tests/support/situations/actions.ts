// What the table does to a member, each by the operations that people would use.
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { review, type Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays, firstOfNextMonth, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import type { Centavos } from '@cobijo/domain/shared/money';
import { read } from '@cobijo/functions/platform/store';
import { insurerFile } from '../insurer-files';
import type { PrivateSandbox } from '../sandbox';
import type { Situation } from './situations';

export interface Result {
  amount?: Centavos;
  /** Why a request to leave waits for an admin, or changes nothing. */
  effect?: string;
  /** The holder's rows in the insurer's file. */
  movements?: string[];
}

export interface Action {
  /** What happens to all the members at once. */
  forAll?: (world: PrivateSandbox) => Promise<unknown>;
  forEach: (situation: Situation, world: PrivateSandbox) => Promise<Result>;
}

const note = 'Según el extracto';

const lastEntryOf = async (customer: Customer) =>
  (await customer.ledger()).sort((a, b) => a.paidOn.localeCompare(b.paidOn)).at(-1)!;

/** By default, more of what they last bought. */
async function nextOrder(customer: Customer, choice = {}) {
  const billing = (await customer.ledger()).at(-1)?.periods[0]?.billing;
  return customer.order({ billing: billing === 'annual' ? billing : 'monthly', ...choice });
}

/** Gives what the member is asked for. */
async function payByTransfer(customer: Customer, choice = {}): Promise<Result> {
  const order = await nextOrder(customer, choice);
  await review(customer.stage, await customer.report(order), 'aprobada');
  return { amount: order.total };
}

/** Gives the refund. */
async function askToLeave({ customer }: Situation, kind: string): Promise<Result> {
  const { effect } = await customer.call('makeRequest', { kind });
  return effect?.kind === 'ends' ? { amount: effect.refund } : { effect: effect?.kind };
}

export const ACTIONS = {
  /** The member pays what they are asked for. */
  pay: { forEach: ({ customer }) => payByTransfer(customer) },

  /** The latest payment turns out to have arrived two days later. */
  correct: {
    async forEach({ customer, transferId }, { stage }) {
      if (transferId) await review(stage, transferId, 'aprobada', { paidOn: stage.today });
      else {
        const { id: paymentId, paidOn } = await lastEntryOf(customer);
        const input = { paymentId, paidOn: addDays(paidOn, 2), note };
        await stage.call('system', 'correctPaymentDay', input);
      }
      return {};
    },
  },

  /** The latest payment never arrived, or the card's bank takes it back. */
  reverse: {
    async forEach({ customer, transferId }, { stage, post }) {
      if (transferId) await review(stage, transferId, 'rechazada');
      else {
        const { id } = await lastEntryOf(customer);
        if (id.startsWith('mp-')) await post(`/payments/${id.replace('mp-', '')}/chargeback`);
        else await stage.call('system', 'annulPayment', { paymentId: id, reason: 'undone', note });
      }
      return {};
    },
  },

  /** Prices rise today. Gives what the member is then asked for. */
  raisePrices: {
    async forAll({ stage, moveTo }) {
      const prices = { esencial: '55.000', plus: '125.000', senior: '210.000' };
      await stage.call('system', 'setPrices', { from: stage.today, ...prices });
      await moveTo();
    },
    forEach: async ({ customer }) => ({ amount: (await nextOrder(customer)).total }),
  },

  /** The member asks for Salud Plus, monthly, and pays what they are asked for. */
  changePlan: {
    forEach: ({ customer }) => payByTransfer(customer, { planId: 'plus', billing: 'monthly' }),
  },

  /** The holder, or their child, breaks a wrist today. The reviewer accepts the ceiling. */
  claim: {
    async forEach({ customer, relativeIds }) {
      const claim = await SampleClaim.report(customer, {
        ...(relativeIds && { personId: relativeIds.child }),
        benefit: 'fracture',
        fractureSite: 'wrist',
        eventOn: customer.stage.today,
        dischargedOn: undefined,
        description: 'Caída en la vereda (dato de ejemplo).',
      });
      await claim.accept();
      return { amount: (await claim.read()).amount! };
    },
  },

  cancel: { forEach: (situation) => askToLeave(situation, 'cancellation') },

  withdraw: { forEach: (situation) => askToLeave(situation, 'withdrawal') },

  /** The 1st comes, and treasury closes the month. Gives the producer's commission for it. */
  closeMonth: {
    async forAll({ stage, moveTo }) {
      const month = monthOf(stage.today);
      await moveTo(firstOfNextMonth(stage.today));
      await stage.call('system', 'closeMonth', { month });
    },
    async forEach({ customer, producer }, { stage }) {
      const month = monthOf(addDays(stage.today, -1));
      const { rows } = await insurerFile(stage, 'insurerMovements', month);
      const { cuil } = customer.registration;
      const statement = await read(
        stage.services,
        collections.producerStatements(producer.id).doc(month),
      );
      return {
        amount: statement?.commission ?? 0,
        movements: rows
          .filter(({ CUIL }) => CUIL === cuil || CUIL === formatCuil(cuil))
          .map((row) => `${row.Movimiento} ${row.Fecha}`),
      };
    },
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];
