import { addDays, dayOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { nextId, type Account } from './account';
import { APPROVED, createPayment, declined } from './payments';
import { editPreapproval, nextDayOf, noteChange } from './preapprovals';
import type { Instalment, Preapproval } from './records';
import { writtenOn } from './times';

/** Days after the instalment's own on which it is tried again. */
const RETRY_DAYS = [2, 4, 7, 10];
const DECLINES_BEFORE_CANCELLING = 3;

const instalmentsOf = ({ saved }: Account, { id }: Preapproval) =>
  saved.value.instalments.filter((each) => each.preapproval_id === id);

function tryToCharge(account: Account, preapproval: Preapproval, instalment: Instalment, day: Day) {
  const { id, status, status_detail } = createPayment(account, writtenOn(day), {
    ...(preapproval.own.declines ? declined() : APPROVED),
    operation_type: 'recurring_payment',
    description: preapproval.reason,
    transaction_amount: instalment.transaction_amount,
    external_reference: preapproval.external_reference,
    payer: { email: preapproval.payer_email },
    point_of_interaction: { transaction_data: { subscription_id: preapproval.id } },
  });
  const wait = status === 'rejected' ? RETRY_DAYS[instalment.retry_attempt] : undefined;
  instalment.payment = { id, status, status_detail };
  const betweenTries = account.faults.switches.retriesStayScheduled ? 'scheduled' : 'recycling';
  instalment.status = wait ? betweenTries : 'processed';
  instalment.next_retry_date = wait ? writtenOn(addDays(dayOf(instalment.debit_date), wait)) : null;
  account.saved.save();
  account.notifier.notify({
    type: 'subscription_authorized_payment',
    id: String(instalment.id),
    reference: preapproval.external_reference,
    action: instalment.retry_attempt === 0 ? 'created' : 'updated',
  });

  const lost = instalmentsOf(account, preapproval).filter(
    (each) => each.status === 'processed' && each.payment?.status === 'rejected',
  );
  const { pausesAfterOneFailure, pausesAfterTwoFailures } = account.faults.switches;
  if (pausesAfterOneFailure || pausesAfterTwoFailures) {
    if (lost.includes(instalment) && lost.length >= (pausesAfterOneFailure ? 1 : 2))
      editPreapproval(account, preapproval, { status: 'paused' });
  } else if (lost.length >= DECLINES_BEFORE_CANCELLING)
    editPreapproval(account, preapproval, { status: 'cancelled' });
}

function takeTurn(account: Account, preapproval: Preapproval, day: Day): void {
  preapproval.own.turns++;
  noteChange(account, preapproval);
  if (preapproval.status === 'paused') return;
  const instalment: Instalment = {
    id: nextId(account),
    preapproval_id: preapproval.id,
    external_reference: preapproval.external_reference,
    transaction_amount: preapproval.auto_recurring.transaction_amount,
    currency_id: preapproval.auto_recurring.currency_id,
    debit_date: writtenOn(day),
    next_retry_date: null,
    retry_attempt: 0,
    status: 'scheduled',
  };
  account.saved.value.instalments.push(instalment);
  tryToCharge(account, preapproval, instalment, day);
}

export interface Charge {
  day: Day;
  run: () => void;
}

function chargesOf(account: Account, preapproval: Preapproval): Charge[] {
  const charges = instalmentsOf(account, preapproval).flatMap((instalment) => {
    if (!instalment.next_retry_date) return [];
    const day = dayOf(instalment.next_retry_date);
    const run = () => {
      instalment.retry_attempt++;
      tryToCharge(account, preapproval, instalment, day);
    };
    return [{ day, run }];
  });
  const day = nextDayOf(preapproval);
  if (day) charges.push({ day, run: () => takeTurn(account, preapproval, day) });
  return charges;
}

/** The earliest instalment or retry that falls on or before a day. Run it without waiting. */
export function nextCharge(
  account: Account,
  until: Day,
  preapprovals = account.saved.value.preapprovals,
): Charge | undefined {
  return preapprovals
    .flatMap((preapproval) => chargesOf(account, preapproval))
    .filter(({ day }) => day <= until)
    .sort((a, b) => a.day.localeCompare(b.day))[0];
}
