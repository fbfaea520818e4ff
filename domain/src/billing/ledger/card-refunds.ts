// Returning payments through Mercado Pago.
import { sumOf, type Centavos } from '../../shared/money';

/** `empty` is what a repeated key gets. `none` is a 401, a failure, or a try that asked nothing. */
export type RefundAnswer = 'accepted' | 'declined' | 'empty' | 'none';

export interface ProviderRefund {
  status: string;
  amount: Centavos;
}

/** `unconfirmed`: it was not refused, and Mercado Pago shows no trace of it. */
export type CardRefundOutcome = 'refunded' | 'refused' | 'pending' | 'unconfirmed';

/** `unread`: Mercado Pago would not show the payment or its refunds. */
export type TryResult = CardRefundOutcome | 'unread';

/** How the asking has gone. Records from release 1.0.0 have no counts. */
export interface RefundTries {
  /** Tries in a row that ended `unconfirmed`. */
  unconfirmedTries?: number;
  /** Tries in a row that ended `unread`. */
  unreadTries?: number;
  /** How often it was handed to an admin. Each time spends its idempotency key. */
  refusals?: number;
}

const UNCONFIRMED_TRIES = 3;
/** Nearly a day, which an ordinary outage does not outlast. */
const UNREAD_TRIES = 9;
/** Minutes before each new try. Then it is tried every six hours, until there is an answer. */
const RETRY_MINUTES = [1, 5, 15, 60, 180];
const LONGEST_WAIT_MINUTES = 360;

export const MAY_STILL_BE_REFUNDED =
  'Mercado Pago todavía puede devolver este pago. Espere su respuesta, para no devolverlo dos veces.';

export const minutesBeforeRetry = (attempts: number) =>
  RETRY_MINUTES[attempts] ?? LONGEST_WAIT_MINUTES;

/** The last try only looks, so that no request is still under way when an admin takes over. */
export const isLastLook = ({ unconfirmedTries = 0, unreadTries = 0 }: RefundTries) =>
  unconfirmedTries >= UNCONFIRMED_TRIES || unreadTries >= UNREAD_TRIES - 1;

/** It went to an admin without our knowing whether the money went back. */
export const isUnverified = ({ unreadTries = 0 }: RefundTries) => unreadTries >= UNREAD_TRIES;

export const CHECK_BEFORE_PAYING =
  'No logramos consultar a Mercado Pago, así que el dinero puede haber salido. ' +
  'Antes de transferir, busque el pago en el panel de Mercado Pago. ' +
  'Si figura devuelto, no haga nada: el caso se cierra solo cuando vuelva la conexión.';

export const refundKeyOf = (name: string, { refusals }: RefundTries) =>
  refusals ? `${name}-${refusals}` : name;

const hasFailed = ({ status }: ProviderRefund) => ['rejected', 'cancelled'].includes(status);

/** What is read afterwards outweighs the answer. A status that we do not know may yet move money. */
export function cardRefundOutcome(
  answer: RefundAnswer,
  payment: { status: string; refunded: Centavos },
  refunds: ProviderRefund[],
  tries: RefundTries,
): CardRefundOutcome {
  if (payment.status === 'refunded') return 'refunded';
  const alive = refunds.filter((each) => !hasFailed(each));
  const isUnderWay =
    alive.some(({ status }) => status !== 'approved') ||
    sumOf(alive.map(({ amount }) => amount)) > payment.refunded;
  if (isUnderWay || answer === 'accepted') return 'pending';
  // Each earlier refusal accounts for at most one of the failed refunds.
  const wasRejected =
    answer === 'empty' && refunds.filter(hasFailed).length > (tries.refusals ?? 0);
  return answer === 'declined' || wasRejected || isLastLook(tries) ? 'refused' : 'unconfirmed';
}

/** An admin pays all that is left, so nothing may still be on its way back to a card. */
export const outcomeOfAll = (outcomes: CardRefundOutcome[]): CardRefundOutcome =>
  (['pending', 'unconfirmed', 'refused'] as const).find((each) => outcomes.includes(each)) ??
  'refunded';

export const goesToAdmin = ({ unreadTries = 0 }: RefundTries, result: TryResult) =>
  result === 'refused' || (result === 'unread' && isUnverified({ unreadTries: unreadTries + 1 }));

export function triesAfter(tries: RefundTries, result: TryResult): Required<RefundTries> {
  const { unconfirmedTries = 0, unreadTries = 0, refusals = 0 } = tries;
  const isUnread = result === 'unread';
  return {
    unconfirmedTries:
      isUnread || result === 'unconfirmed' ? unconfirmedTries + Number(!isUnread) : 0,
    unreadTries: isUnread ? unreadTries + 1 : 0,
    refusals: refusals + Number(goesToAdmin(tries, result)),
  };
}
