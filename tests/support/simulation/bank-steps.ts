// Money that reaches the bank, and the statements that tell of it.
import { ok } from 'node:assert';
import { ROWS_PER_APPROVAL } from '@cobijo/domain/billing/bank-statements/limits';
import { creditsOf, reconcile } from '../statements';
import { amountDue } from './check-cover';
import type { BankCredit } from './model';
import { daysAfter } from './model-cover';
import { isMissing, isReportApproved, isRowUsed } from './office-money';
import { readBooks } from './open-world';
import {
  asAdmin,
  buyerOf,
  memberOf,
  todayIn,
  type Buyer,
  type StepKind,
  type World,
} from './world';

export const newReference = ({ dice }: World) => String(100_000 + dice.below(900_000));

/** Adds a credit for `buyer` to the bank, which prints the payer's CUIL and pads the reference. */
export function creditBank(
  world: World,
  buyer: Buyer,
  { payer = buyer, note = '', ...sent }: Sent,
): BankCredit {
  const credit = {
    ...sent,
    memberId: buyer.customer.uid,
    days: [sent.day],
    reference: `00${sent.reference}`,
    text: `TRANSFERENCIA RECIBIDA ${payer.customer.registration.cuil} ${note}`.trim(),
    isFromAnother: payer !== buyer,
  };
  world.model.bank.push(credit);
  return credit;
}

type Sent = Pick<BankCredit, 'amount' | 'day' | 'reference' | 'transferId'> & {
  payer?: Buyer;
  note?: string;
};

function statementOf({ sandbox, model }: World, from: string) {
  const rows = model.bank.filter(({ day }) => day >= from);
  const movements = rows.map(({ day, amount, reference, text }) => ({
    day,
    amount,
    reference,
    text,
  }));
  return creditsOf(sandbox.stage, ...movements);
}

function spoilOrders({ buyers }: World) {
  for (const { order } of buyers) if (order) order.asOf = null;
}

/** Drops a file with the latest credits since a day, and makes the one click. */
export async function dropStatement(world: World, from: string): Promise<void> {
  await reconcile(world.sandbox.stage, statementOf(world, from).slice(-ROWS_PER_APPROVAL));
  spoilOrders(world);
}

/** An admin who knows whose a credit is links it if it counts already, and else enters it. */
async function settleByHand(world: World, real: BankCredit): Promise<void> {
  const credit = statementOf(world, real.day).find(({ reference }) => reference === real.reference);
  const { memberId, transferId } = real;
  const { email } = buyerOf(world, real).customer;
  const [prospect] = await asAdmin(world, 'findStatementPayers', {
    credit,
    search: email,
    memberId,
  });
  const isNew = isMissing(world, real) && !isReportApproved(world, real);
  const isOwnReport = ({ key }: { key: string }) => !!transferId && key.includes(transferId);
  const uses = (prospect?.uses ?? []).filter((use) =>
    isNew
      ? use.kind !== 'link' && (use.kind !== 'transfer' || isOwnReport(use))
      : use.kind === 'link' && isOwnReport(use),
  );
  ok(uses[0] || !isNew, `The credit ${real.reference} cannot be entered for its member`);
  if (uses[0])
    await asAdmin(world, 'settleStatementRow', { credit, memberId, useKey: uses[0].key });
}

/** The month-end routine, which leaves no credit out of the books. */
export async function settleEveryCredit(world: World): Promise<void> {
  for (const credit of world.model.bank) {
    if (isRowUsed(world, credit) || !isMissing(world, credit)) continue;
    await settleByHand(world, credit);
    world.books = await readBooks(world);
  }
}

export const BANK_STEPS: Record<string, StepKind> = {
  'transfer without a report': {
    weight: 4,
    isQuiet: true,
    plan(world) {
      const { dice } = world;
      const buyer = dice.pick(world.buyers);
      const payer = dice.oneIn(3) ? dice.pick(world.buyers) : buyer;
      const sent = {
        amount: dice.oneIn(8) ? 1_234_500 : amountDue(world, buyer),
        day: daysAfter(todayIn(world), -dice.pick([0, 0, 2])),
        reference: newReference(world),
        payer,
        // Nothing else would say whom a stranger's money is for.
        note: payer !== buyer || dice.oneIn(2) ? memberOf(world, buyer).referenceCode : '',
      };
      const run = () => Promise.resolve(creditBank(world, buyer, sent));
      return { label: `${payer.name} for ${buyer.name}, ${sent.amount / 100} on ${sent.day}`, run };
    },
  },
  'transfer what was just paid in cash': {
    weight: 4,
    isQuiet: true,
    plan(world) {
      const day = todayIn(world);
      const cash = world.model.till.findLast(({ days }) => days[0]! >= daysAfter(day, -3));
      if (!cash) return null;
      const buyer = buyerOf(world, cash);
      const sent = { amount: cash.amount, day, reference: newReference(world) };
      return { label: buyer.name, run: () => Promise.resolve(creditBank(world, buyer, sent)) };
    },
  },
  'drop a statement': {
    weight: 8,
    plan(world) {
      const latest = world.model.bank.at(-1);
      if (!latest) return null;
      // Each file reaches back over rows that earlier ones had.
      const from = daysAfter(latest.day, -world.dice.pick([0, 7, 60]));
      return { label: `from ${from}`, run: () => dropStatement(world, from) };
    },
  },
  'settle a row by hand': {
    weight: 2,
    plan(world) {
      const credit = world.dice.recent(world.model.bank.filter((each) => !isRowUsed(world, each)));
      const run = () => settleByHand(world, credit!).then(() => spoilOrders(world));
      return credit ? { label: credit.reference, run } : null;
    },
  },
};
