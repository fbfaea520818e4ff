import { noticesAtEntry } from '../../billing/prices/member-prices';
import {
  BILLINGS,
  premiumOf,
  pricesOn,
  type PriceList,
  type PlanChoice,
} from '../../catalogue/prices';
import { reminderOn, type ReminderKind } from '../../cover/terms/reminders';
import { replayMembership } from '../../membership/replay';
import type { MembershipState, LedgerMovement, Term } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import type { ImportedMember, ImportedTransfer } from './operations';

/** These tell of a day that passed before the import. The others warn of one still to come. */
const STALE_REMINDERS: ReminderKind[] = ['overdue', 'suspended', 'lapsed'];

export const choiceIn = ({ planId, billing }: ImportedMember): PlanChoice | null =>
  planId && { planId, billing };

/** The plan that the row is paid up on, if any. */
export const paidChoiceIn = (row: ImportedMember) =>
  row.isUnpaid || row.transfers.length > 0 ? null : choiceIn(row);

/** The prices in force are taken as known. Only those still to come need a notice. */
export const openingTerm = (
  row: ImportedMember,
  policyNumber: string,
  prices: PriceList,
  today: Day,
): Term => ({
  id: 1,
  policyNumber,
  anchor: row.chargeDate,
  startsOn: today,
  enteredOn: row.enteredOn || null,
  declarationId: null,
  ending: null,
  priceNotices: noticesAtEntry(prices, undefined, today),
});

/** It buys no time, which the anchor already holds, and names the plan that renews. */
export const openingMovement = (id: string, choice: PlanChoice, today: Day, at: string) =>
  ({
    id,
    kind: 'opening',
    termId: 1,
    paidOn: today,
    recordedAt: at,
    periods: [{ ...choice, months: 0, price: 0 }],
  }) satisfies LedgerMovement;

export function stateOnArrival(
  row: ImportedMember,
  prices: PriceList,
  today: Day,
): MembershipState {
  const choice = paidChoiceIn(row);
  const history = {
    terms: choice ? [openingTerm(row, '', prices, today)] : [],
    ledger: choice ? [openingMovement('', choice, today, '')] : [],
    birthDate: row.birthDate,
    inReview: row.transfers.length > 0,
  };
  return replayMembership(history, today).state;
}

export function staleReminderKey(member: Member, today: Day): string | null {
  const reminder = reminderOn(member, today);
  const isStale = reminder && STALE_REMINDERS.includes(reminder.kind);
  return isStale ? reminder.key : null;
}

/** The billing whose price a transfer paid, or null when it fits none. */
export const billingPaidBy = (
  { amount, paidOn }: ImportedTransfer,
  { planId }: PlanChoice,
  prices: PriceList,
) => BILLINGS.find((each) => premiumOf(pricesOn(prices, paidOn), planId, each) === amount) ?? null;

/** Anyone could sign up in the previous system under another's address, so that alone proves nothing. */
export const isSamePerson = (row: ImportedMember, { cuil, birthDate }: Member) =>
  row.cuil && cuil ? row.cuil === cuil : row.birthDate === birthDate;

/** An import never changes a member who is here, so it says where the file disagrees. */
export function disagreementWith(row: ImportedMember, { membership }: Member): string | null {
  const { term, inReview } = membership;
  const choice = paidChoiceIn(row);
  if (!choice) {
    if (term?.declarationId === null && row.planId)
      return 'El archivo lo da por impago, pero ya se importó con cobertura. Si no pagó, dele de baja desde su ficha.';
    return row.transfers.length > 0 && !term && !inReview
      ? 'El archivo trae una transferencia pendiente, y aquí no tiene ninguna en revisión.'
      : null;
  }
  if (term && term.chargeDate >= row.chargeDate) return null;
  const here = term ? `aquí es el ${formatDay(term.chargeDate)}` : 'aquí no tiene póliza';
  return `Su fecha de cobro en el archivo es el ${formatDay(row.chargeDate)} y ${here}. Si pagó, registre el pago desde su ficha.`;
}

/** The transfers that an approval will hold instead of crediting. */
export function importWarningsFor(row: ImportedMember, prices: PriceList): string[] {
  const choice = choiceIn(row);
  const [first, ...others] = row.transfers;
  if (!choice || !first) return [];
  return [
    !billingPaidBy(first, choice, prices) &&
      `Su transferencia de ${formatMoney(first.amount)} no coincide con ningún precio del plan: al aprobarla quedará retenida.`,
    others.length > 0 &&
      `Tiene ${row.transfers.length} transferencias pendientes: una paga el plan, y las demás quedarán retenidas al aprobarlas.`,
  ].filter((each) => typeof each === 'string');
}
