// What must happen when each action meets each situation, worked out from the policy.
import type { MembershipState } from '@cobijo/domain/membership/types';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { pesos } from '@cobijo/domain/shared/money';
import type { ActionName, Result } from './actions';
import type { SituationName } from './situations';

/** A Wednesday, in a month with no holiday. */
export const TABLE_DAY = '2037-09-16';

export interface Cell extends Result {
  state: MembershipState | 'erased';
  /** The last covered day, grace included, if nothing more is paid. */
  lastDay: Day | null;
  /** Part of the message with which the action is refused. */
  refusal?: string;
  /** How each subject that the holder gets begins. Their carer must get the same messages. */
  mail?: string[];
  /** What those messages must say. */
  says?: string[];
}

const cover = (state: Cell['state'], lastDay: Day | null) => ({ state, lastDay });

/** Before any action. Grace lasts 30 days from the charge date, which is beside each. */
const AS_IS: Record<SituationName, Cell> = {
  inReview: cover('pending', null),
  inGrace: cover('grace', '2037-10-07'), // 7 September
  suspended: cover('suspended', '2037-09-02'), // 3 August
  cancelled: cover('active', '2037-09-30'), // 4 October
  reentered: cover('active', '2037-11-12'), // 13 October
  onDebit: cover('active', '2037-11-15'), // 16 October
  annual: cover('active', '2038-07-08'), // 8 June
  imported: cover('active', '2037-10-26'), // 26 September
  withFamily: cover('active', '2037-11-07'), // 8 October
  withCarer: cover('active', '2037-11-10'), // 11 October
  withOpenClaim: cover('active', '2037-11-07'), // 8 October
  excluded: cover('active', '2037-11-07'), // 8 October
  erased: cover('erased', null),
};

/** A cell gives only what differs from `AS_IS`. */
type Row = Record<SituationName, Partial<Cell>>;

const RECEIPT = 'Aprobamos su transferencia';
const WELCOME = 'Le damos la bienvenida';
const REJECTED = 'No pudimos aprobar su transferencia';
const NEW_DATES = 'Corregimos las fechas de su cobertura';
const ACCOUNT_WANTED = 'Necesitamos una cuenta para su reintegro';
const OVERDUE = 'Su cuota está vencida';
const CERTIFICATE = 'Su certificado de octubre';

const NO_ACCOUNT = { refusal: 'Complete sus datos para continuar' };
const NO_MEMBER = { refusal: 'No encontramos a ese titular' };
const LEAVING = { refusal: 'Su póliza tiene fecha de baja, así que no tiene nada para pagar' };
const LEFT_TO_DEBIT = { refusal: 'débito automático' };

const paid = (amount: number, lastDay: Day, ...says: string[]) => ({
  amount: pesos(amount),
  lastDay,
  mail: [RECEIPT],
  says,
});

const pay: Row = {
  inReview: { refusal: 'Ya informó una transferencia para esta orden' },
  inGrace: { ...paid(49_000, '2037-11-06', '07/10/2037'), state: 'active' },
  // Cover comes back tomorrow.
  suspended: paid(98_000, '2037-11-02', '17/09/2037', '03/10/2037'),
  cancelled: LEAVING,
  reentered: paid(49_000, '2037-12-13', '13/11/2037'),
  onDebit: LEFT_TO_DEBIT,
  annual: paid(529_200, '2039-07-08', '08/06/2039'),
  imported: paid(49_000, '2037-11-25', '26/10/2037'),
  withFamily: paid(49_000, '2037-12-08', '08/11/2037'),
  withCarer: paid(195_000, '2037-12-11', '11/11/2037'),
  withOpenClaim: paid(49_000, '2037-12-08', '08/11/2037'),
  excluded: paid(49_000, '2037-12-08', '08/11/2037'),
  erased: NO_ACCOUNT,
};

const moved = (lastDay: Day, ...says: string[]) => ({ lastDay, mail: [NEW_DATES], says });

// A first payment takes every charge date with it. A renewal that stays within grace moves nothing.
const correct: Row = {
  inReview: { ...cover('active', '2037-11-15'), mail: [RECEIPT, WELCOME], says: ['16/10/2037'] },
  // The reminder that they had is no longer true, so they get it again.
  inGrace: {
    ...moved('2037-10-09', '09/08/2037', '09/09/2037', '09/10/2037'),
    mail: [NEW_DATES, OVERDUE],
  },
  suspended: {
    ...moved('2037-09-04', '05/07/2037', '04/11/2037', '98.000'),
    mail: [NEW_DATES, 'Su cobertura está suspendida'],
  },
  cancelled: moved('2037-09-30', '06/09/2037', '01/10/2037', '9.483,87'),
  reentered: moved('2037-11-14', '15/09/2037', '15/10/2037'),
  onDebit: { refusal: 'La fecha de ese pago la informa Mercado Pago' },
  annual: moved('2038-07-10', '10/06/2037', '10/06/2038'),
  imported: { refusal: 'Un saldo inicial o una anulación no se pueden corregir' },
  withFamily: {},
  withCarer: moved('2037-11-12', '13/09/2037', '13/10/2037'),
  withOpenClaim: {},
  excluded: moved('2037-11-09', '10/09/2037', '10/10/2037'),
  erased: NO_MEMBER,
};

// With no payment left, cover ends today. Earlier days never change.
const UNDONE = 'Anulamos la aprobación de su transferencia';
const NOTHING_LEFT = { ...cover('ended', '2037-09-15'), mail: [UNDONE] };
const BACK_IN_GRACE = {
  ...cover('grace', '2037-10-08'),
  mail: [UNDONE, OVERDUE],
  says: ['08/10/2037'],
};

const reverse: Row = {
  inReview: { state: 'none', mail: [REJECTED] },
  inGrace: NOTHING_LEFT,
  suspended: { ...NOTHING_LEFT, lastDay: '2037-09-02' },
  // They had been promised 4 days of 31.
  cancelled: { ...NOTHING_LEFT, says: ['6.322,58 que teníamos pendiente queda sin efecto'] },
  reentered: NOTHING_LEFT,
  onDebit: {
    ...cover('ended', null),
    mail: ['Un pago de su cuenta fue desconocido'],
    says: ['Su débito automático ya no está activo'],
  },
  annual: NOTHING_LEFT,
  imported: { refusal: 'Un saldo inicial o una anulación no se pueden anular' },
  withFamily: BACK_IN_GRACE,
  withCarer: NOTHING_LEFT,
  withOpenClaim: BACK_IN_GRACE,
  excluded: NOTHING_LEFT,
  // Only Mercado Pago can still change an erased member's ledger.
  erased: NO_MEMBER,
};

const told = (...says: string[]) => ({ mail: ['Cambia el precio de su plan'], says });
const asked = (amount: number) => ({ amount: pesos(amount) });

// A rise reaches the first charge date from 16 October, 30 days after the notice.
const raisePrices: Row = {
  inReview: asked(49_000),
  inGrace: { ...asked(49_000), ...told('55.000', '07/11/2037') },
  suspended: { ...asked(98_000), ...told('55.000', '03/11/2037') },
  cancelled: LEAVING,
  reentered: { ...asked(49_000), ...told('55.000', '13/11/2037') },
  onDebit: { ...LEFT_TO_DEBIT, ...told('55.000', '16/10/2037', 'Actualizaremos su débito') },
  annual: { ...asked(594_000), ...told('594.000', '08/06/2038') },
  imported: { ...asked(49_000), ...told('55.000', '26/10/2037') },
  withFamily: { ...asked(49_000), ...told('55.000', '08/11/2037') },
  withCarer: { ...asked(195_000), ...told('210.000', '11/11/2037') },
  withOpenClaim: { ...asked(49_000), ...told('55.000', '08/11/2037') },
  excluded: { ...asked(49_000), ...told('55.000', '08/11/2037') },
  erased: NO_ACCOUNT,
};

/** The new plan begins on the day after the time already paid for. */
const toPlus = (lastDay: Day, from: string) =>
  paid(115_000, lastDay, `Salud Plus rige desde el ${from}`);

// Arrears are owed on the plan that ran them up.
const changePlan: Row = {
  inReview: { refusal: 'Tiene un pago en revisión' },
  inGrace: { ...pay.inGrace, says: ['Salud Esencial'] },
  suspended: { ...pay.suspended, says: ['Salud Esencial'] },
  cancelled: LEAVING,
  reentered: toPlus('2037-12-13', '14/10/2037'),
  onDebit: LEFT_TO_DEBIT,
  annual: toPlus('2038-08-07', '09/06/2038'),
  imported: toPlus('2037-11-25', '27/09/2037'),
  withFamily: toPlus('2037-12-08', '09/10/2037'),
  withCarer: { refusal: '64 años' },
  withOpenClaim: toPlus('2037-12-08', '09/10/2037'),
  excluded: toPlus('2037-12-08', '09/10/2037'),
  erased: NO_ACCOUNT,
};

// A fracture has no waiting period. A report is always taken, and decided within 15 days.
const REPORTED = 'Recibimos su denuncia';
const ACCEPTED = {
  amount: pesos(20_000_000),
  mail: [REPORTED, 'Aprobamos un pago por su siniestro'],
};
const UNCOVERED = {
  refusal: 'No hay un importe que se pueda pagar',
  mail: [REPORTED],
  says: ['01/10/2037'],
};

const claim: Row = {
  inReview: UNCOVERED,
  inGrace: ACCEPTED,
  suspended: UNCOVERED,
  cancelled: ACCEPTED,
  reentered: ACCEPTED,
  onDebit: ACCEPTED,
  annual: ACCEPTED,
  imported: ACCEPTED,
  withFamily: ACCEPTED,
  withCarer: { ...ACCEPTED, amount: pesos(100_000_000) },
  withOpenClaim: ACCEPTED,
  // Whether an exclusion applies is for the reviewer to judge.
  excluded: ACCEPTED,
  erased: NO_ACCOUNT,
};

const CANCELLED = 'Constancia de baja de servicio';

/** Cover ends with September, and the days paid beyond it go back. */
function cancelled(price = 0, daysUnused = 0, daysPaid = 1) {
  const amount = Math.round((pesos(price) * daysUnused) / daysPaid);
  const mail = amount > 0 ? [CANCELLED, ACCOUNT_WANTED] : [CANCELLED];
  return { lastDay: '2037-09-30', amount, mail, says: ['01/10/2037', 'hasta el 30/09/2037'] };
}

const cancel: Row = {
  inReview: { effect: 'in-review', mail: ['Recibimos su solicitud de baja'] },
  inGrace: cancelled(),
  suspended: { ...cancelled(), lastDay: '2037-09-02', says: ['sin cobertura desde el 03/09/2037'] },
  // Asking again on the same day repeats nothing.
  cancelled: { amount: pesos(6322.58) },
  reentered: cancelled(49_000, 13, 31),
  onDebit: cancelled(49_000, 16, 31),
  annual: cancelled(529_200, 251, 366),
  imported: cancelled(),
  withFamily: { ...cancelled(49_000, 8, 30), says: ['también a los familiares'] },
  withCarer: { ...cancelled(195_000, 11, 31), says: ['indique a través de Laura el CBU'] },
  withOpenClaim: cancelled(49_000, 8, 30),
  excluded: cancelled(49_000, 8, 31),
  erased: NO_ACCOUNT,
};

const WAITING = 'Recibimos su solicitud de arrepentimiento';
const WITHDRAWN = 'Constancia de arrepentimiento';
const late = (...says: string[]) => ({ effect: 'late', mail: [WAITING], says });
const withdrawn = (amount: number) => ({
  ...cover('ended', '2037-09-15'),
  amount: pesos(amount),
  mail: [WITHDRAWN, ACCOUNT_WANTED],
});

// The last day is the tenth after entering, or the next business day.
const withdraw: Row = {
  inReview: { effect: 'in-review', mail: [WAITING] },
  // The third Monday of August is a holiday.
  inGrace: late('18/08/2037'),
  suspended: late('13/07/2037'),
  cancelled: late('14/09/2037', 'se mantiene su baja desde el 01/10/2037'),
  // Only what the second policy cost.
  reentered: withdrawn(49_000),
  onDebit: { ...withdrawn(49_000), lastDay: null, mail: [WITHDRAWN, 'Hicimos su reintegro'] },
  annual: late('18/06/2037'),
  imported: late(),
  withFamily: late('18/06/2037'),
  withCarer: withdrawn(195_000),
  withOpenClaim: late('18/06/2037'),
  excluded: withdrawn(49_000),
  erased: NO_ACCOUNT,
};

/** The producer earns 10 % of what September collected. */
const closed = (collected: number, ...movements: string[]) => ({
  amount: pesos(collected / 10),
  movements,
  mail: [CERTIFICATE],
});

const closeMonth: Row = {
  inReview: { ...closed(0), mail: [] },
  inGrace: closed(0),
  suspended: { ...closed(0, 'Suspensión 03/09/2037'), mail: [] },
  // Their ending is dated 1 October, so it is in the next file.
  cancelled: { ...closed(49_000 - 6322.58, 'Alta 04/09/2037'), state: 'ended', mail: [] },
  reentered: closed(49_000, 'Alta 13/09/2037'),
  onDebit: closed(49_000, 'Alta 16/09/2037'),
  annual: closed(0),
  imported: {
    ...closed(0, 'Alta 11/09/2037'),
    state: 'grace',
    mail: [CERTIFICATE, OVERDUE],
  },
  withFamily: closed(49_000),
  withCarer: closed(195_000, 'Alta 11/09/2037'),
  withOpenClaim: closed(49_000),
  excluded: closed(49_000, 'Alta 08/09/2037'),
  erased: { ...closed(0), mail: [] },
};

const TABLE: Record<ActionName, Row> = {
  pay,
  correct,
  reverse,
  raisePrices,
  changePlan,
  claim,
  cancel,
  withdraw,
  closeMonth,
};

export const cellOf = (situation: SituationName, action: ActionName): Cell => ({
  ...AS_IS[situation],
  ...TABLE[action][situation],
});
