// What screens and e-mails say of an automatic debit, so that they all say the same.
import { standingOn } from '../../membership/standing';
import type { LedgerMovement } from '../../membership/types';
import type { Debit } from '../../people/members/debit';
import { monthOf, type Day } from '../../shared/calendar/days';
import { formatDay, formatMonth } from '../../shared/calendar/format';
import { isLeftToDebit } from './debit';
import { debitOutlook, type DebitedMember, type DebitOutlook } from './debit-outlook';

export const STOP_IS_PENDING =
  'La baja de su débito automático está pendiente: ' +
  'Mercado Pago todavía no la confirmó, y hasta entonces podría cobrar una cuota. ' +
  'Insistimos cada hora. También puede cancelarlo usted en Mercado Pago, en Suscripciones.';

/** Mercado Pago does not say who paused a debit, so only what is known is said. */
export function describePause({ lastInstalment: last }: Pick<Debit, 'lastInstalment'>): string {
  const paused = 'Mientras siga en pausa en Mercado Pago, el débito no cobra sus cuotas.';
  return last?.outcome === 'declined'
    ? `El cobro del ${formatDay(last.debitOn)} fue rechazado. ${paused}`
    : paused;
}

export const PAYING_ENDS_PAUSE =
  'Si paga con tarjeta o por transferencia, cancelamos este débito para que no le cobre dos veces. Con sus cuotas al día, puede activar uno nuevo.';

/** Mercado Pago calls the wait for any debit's first day a free trial. */
export const freeTrialWarning = (startsOn: Day) => ({
  title: 'Mercado Pago lo llamará «prueba gratis»',
  text: `No es una prueba ni un período sin cargo: son los días que usted ya pagó. Su cobertura sigue igual, y la primera cuota se debita el ${formatDay(startsOn)}.`,
});

/** For a member whose ending is taken back. */
export const describeDebitAfterRevocation = ({ isStopping }: Debit) =>
  (isStopping
    ? 'La baja del débito automático sigue pendiente en Mercado Pago, y no se deshace.'
    : 'El débito automático quedó detenido y no se reanuda solo.') +
  ' Si lo quiere, actívelo de nuevo desde su cuenta, con sus cuotas al día.';

/** For a debit that is being retried. A day that has passed is not given. */
export function describeRetry({ lastInstalment }: Debit, today: Day): string {
  if (lastInstalment?.outcome === 'processing')
    return 'Mercado Pago está esperando la respuesta del banco.';
  const retryOn = lastInstalment?.retryOn;
  const when = retryOn && retryOn >= today ? `el ${formatDay(retryOn)}` : 'en los próximos días';
  return `Mercado Pago volverá a intentar el cobro ${when}.`;
}

/** Why a member for whom `isLeftToDebit` holds is given no other way to pay. */
export function whyLeftToDebit({ debit }: DebitedMember, today: Day): string {
  if (debit?.isStopping)
    return 'La baja de su débito automático está pendiente. Para no pagar dos veces, podrá pagar de otra forma cuando Mercado Pago la confirme.';
  return debit?.isRetrying
    ? `${describeRetry(debit, today)} Para pagar de otra forma, detenga antes el débito automático: así no paga dos veces.`
    : 'Su próxima cuota se cobra por débito automático. Para pagar de otra forma, deténgalo antes.';
}

function describeMissed(missed: Day[], today: Day): string | null {
  const [first] = missed;
  if (!first) return null;
  const months = new Intl.ListFormat('es-AR').format(
    missed.map((day) => formatMonth(monthOf(day))),
  );
  if (missed.length > 1) return `Debe las cuotas de ${months}.`;
  return `Debe la cuota de ${months}, que ${first < today ? 'venció' : 'vence'} el ${formatDay(first)}.`;
}

/** Without this, someone who was debited last week could not tell why that month is owed. */
function describeCause({ lastInstalment: last, missedDebitOn }: Debit): string | null {
  if (!missedDebitOn) return null;
  const declined = `El débito del ${formatDay(missedDebitOn)} fue rechazado y no se vuelve a intentar.`;
  return last?.outcome === 'paid'
    ? `${declined} El del ${formatDay(last.debitOn)} sí se cobró, y se aplicó a la cuota más antigua que debía.`
    : declined;
}

function describeComingCharge(member: DebitedMember, outlook: DebitOutlook) {
  const { chargeOn, timing, coveredFrom } = outlook;
  const isRetry = !!member.debit?.isRetrying;
  const charge = isRetry ? 'El nuevo intento' : `El débito del ${formatDay(chargeOn)}`;
  if (timing === 'after-the-end') return `${charge} llegaría tarde: su póliza caduca antes.`;
  if (timing === 'in-time')
    return `${charge} cobra una sola cuota: si se aprueba, usted conserva la cobertura, pero sigue con una cuota de atraso.`;
  const late = `${charge} llega tarde: ese día su cobertura estará suspendida`;
  return coveredFrom
    ? `${late}, y si se aprueba vuelve recién el ${formatDay(coveredFrom)}.`
    : `${late}, y una sola cuota no alcanza para recuperarla. Si se cobra, reduce su deuda y después cancelamos el débito.`;
}

function describeWayOut(member: DebitedMember, { timing }: DebitOutlook, today: Day): string {
  const standing = standingOn(member.membership, today);
  const how = isLeftToDebit(member, today)
    ? 'detenga el débito y pague lo adeudado'
    : 'pague lo adeudado con tarjeta o por transferencia';
  if (timing === 'in-time') return `Para ponerse al día, ${how}.`;
  return 'coveredThrough' in standing
    ? `Para no quedarse sin cobertura, ${how} hasta el ${formatDay(standing.coveredThrough)}.`
    : `Para recuperar la cobertura, ${how}.`;
}

export interface DebitWarning {
  title: string;
  isTooLate: boolean;
  paragraphs: string[];
}

/** Null when the debit, left alone, keeps its member covered and up to date. */
export function debitWarning(
  member: DebitedMember,
  today: Day,
  ledger?: readonly LedgerMovement[],
): DebitWarning | null {
  const outlook = debitOutlook(member, today, ledger);
  if (!outlook || !member.debit) return null;
  const isTooLate = outlook.timing !== 'in-time';
  if (!isTooLate && outlook.missed.length === 0) return null;
  const staysOn =
    !isLeftToDebit(member, today) &&
    'No hace falta detener el débito: seguirá con la cuota siguiente, y ningún mes se cobra dos veces.';
  const paragraphs = [
    [describeCause(member.debit), describeMissed(outlook.missed, today)],
    [describeComingCharge(member, outlook)],
    [describeWayOut(member, outlook, today), staysOn],
  ];
  return {
    title: isTooLate ? 'El próximo débito llega tarde' : 'Tiene una cuota atrasada',
    isTooLate,
    paragraphs: paragraphs.map((each) => each.filter(Boolean).join(' ')).filter(Boolean),
  };
}
