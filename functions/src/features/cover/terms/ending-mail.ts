import { describeDebitAfterRevocation } from '@cobijo/domain/billing/cards/debit-wording';
import { coverLeft } from '@cobijo/domain/billing/ledger/reversal-news';
import { describeDueDate } from '@cobijo/domain/membership/cover-dates';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { describeCoverLeft, uncoveredFrom } from '@cobijo/domain/membership/ending-wording';
import { standingOn } from '@cobijo/domain/membership/standing';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Context } from '../../../platform/context';
import type { Letter } from '../../../platform/mail/letter';
import { aboutMember, accountButton, greet, type Template } from '../../../platform/mail/template';
import { read } from '../../../platform/store';
import { howToPay } from '../../billing/orders/how-to-pay';
import { readRenewal } from '../../billing/orders/read-promise';

async function openRefundOf(context: Context, memberId: string, termId: number) {
  const task = await read(context, collections.requests.doc(refundIdOf(memberId, termId)));
  return task?.status === 'open' && task.refund ? formatMoney(task.refund.amount) : null;
}

interface EndedTerm {
  member: Member;
  term: TermSummary;
  endsOn: Day;
  refund: string | null;
  /** What else the ending stops. */
  consequences: string[];
}

/** Whoever reads it is not the member, and is sent to no account. */
function letterAfterDeath(context: Context, ended: EndedTerm): Letter {
  const { member, term, refund, consequences } = ended;
  const title = `Finalizó la póliza de ${member.firstName} ${member.lastName}`;
  return {
    subject: title,
    heading: title,
    paragraphs: [
      greet(member),
      `Lamentamos su pérdida. La póliza ${term.policyNumber} no da cobertura desde el ${formatDay(uncoveredFrom(term))}, y no hay nada que pagar.`,
      ...consequences,
      ...(refund ? [`Queda un reintegro de ${refund}.`] : []),
      `Para cualquier trámite, pueden responder este mensaje o llamar al ${context.settings.company.phone}.`,
    ],
  };
}

function letterToMember(context: Context, ended: EndedTerm): Letter {
  const { member, term, endsOn, refund, consequences } = ended;
  const title = endsOn > context.today ? 'Su póliza tiene fecha de baja' : 'Su póliza finalizó';
  // An admin may well find that nothing is owed after a fraud, so no amount is promised.
  const isPromised = refund && member.terms.at(-1)?.ending?.reason !== 'fraud';
  return {
    subject: title,
    heading: title,
    paragraphs: [
      greet(member),
      `Registramos la baja de su póliza ${term.policyNumber}, que rige desde el ${formatDay(endsOn)}. ${describeCoverLeft(term, context.today)} No tiene nada más para pagar.`,
      ...(member.terms.at(-1)?.ending?.reason === 'not-admitted'
        ? [
            'Su ingreso quedó sin efecto, y le devolvemos todo lo que pagó por esta póliza. Puede leer el detalle en su cuenta.',
          ]
        : []),
      ...consequences,
      ...(isPromised
        ? [`Le corresponde un reintegro de ${refund}, que puede seguir en su cuenta.`]
        : []),
    ],
    button: accountButton(context),
    notes: ['Si no lo esperaba, o quiere saber más, responda este mensaje.'],
  };
}

/** An admin's ending. It never names the cause. */
export const termEnded: Template<'term-ended'> = aboutMember(
  async (context, member, { termId, endsOn, hadDebit }) => {
    const { term } = member.membership;
    const ending = member.terms.at(-1)?.ending;
    if (term?.id !== termId || ending?.endsOn !== endsOn) return null;
    const consequences = [
      member.family.length > 0 && 'La baja alcanza también a los familiares de la póliza.',
      hadDebit &&
        (member.debit?.isStopping
          ? 'Pedimos a Mercado Pago que cancele el débito automático. La baja está pendiente: hasta que la confirme, podría cobrar una cuota.'
          : 'Pedimos a Mercado Pago que cancele el débito automático.'),
    ].filter((sentence) => typeof sentence === 'string');
    const refund = await openRefundOf(context, member.id, termId);
    const write = ending.reason === 'death' ? letterAfterDeath : letterToMember;
    return write(context, { member, term, endsOn, refund, consequences });
  },
);

async function describeStanding(context: Context, member: Member, term: TermSummary) {
  const standing = standingOn(member.membership, context.today);
  if (term.ending && isLeaving(term))
    return `Se mantiene la baja anterior, que rige desde el ${formatDay(term.ending.endsOn)}. ${describeCoverLeft(term, context.today)}`;
  if (standing.state === 'lapsed')
    return `La póliza caducó el ${formatDay(standing.since)} por cuotas sin pagar, y hoy no tiene cobertura. Responda este mensaje para que revisemos su caso.`;
  const { promise } = await readRenewal(context, member);
  const charge = formatDay(term.chargeDate);
  if (standing.state === 'active') return `Su cobertura sigue. ${describeDueDate(term)}`;
  if (standing.state === 'suspended' && standing.resumesOn)
    return `Su cobertura se reanuda el ${formatDay(standing.resumesOn)}.`;
  if (standing.inReview) return coverLeft(member.membership, context.today);
  if (!promise) return describeCoverLeft(term, context.today);
  const last = formatDay(promise.lastDayToPay);
  return standing.state === 'grace'
    ? `Su cuota venció el ${charge}. Si paga lo adeudado hasta el ${last}, su cobertura sigue sin interrupción.`
    : `Su cobertura está suspendida. Puede recuperarla si paga lo adeudado hasta el ${last}.`;
}

export const endingRevoked: Template<'ending-revoked'> = aboutMember(
  async (context, member, { termId, endsOn, wasMistake }) => {
    const { term } = member.membership;
    const ending = member.terms.at(-1)?.ending;
    // After a mistake, a later ending is the one that it had brought forward.
    if (term?.id !== termId || (ending && !(wasMistake && ending.endsOn > endsOn))) return null;
    const standing = standingOn(member.membership, context.today);
    const isOverdue =
      !ending &&
      (standing.state === 'grace' || (standing.state === 'suspended' && !standing.resumesOn));
    const title = wasMistake ? 'Corregimos un error en su póliza' : 'Su baja quedó sin efecto';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        wasMistake
          ? `Registramos por error una baja de su póliza ${term.policyNumber} desde el ` +
            `${formatDay(endsOn)}. Le pedimos disculpas. ` +
            'Ya la quitamos, junto con cualquier reintegro por ella, y su cobertura se cuenta ' +
            'como si esa baja no hubiera existido.'
          : `Ya no hay una baja desde el ${formatDay(endsOn)} para su póliza ${term.policyNumber}, ni un reintegro por ella.`,
        await describeStanding(context, member, term),
        ...(member.debit && !ending && standing.state !== 'lapsed'
          ? [describeDebitAfterRevocation(member.debit)]
          : []),
      ],
      ...(isOverdue
        ? await howToPay(context, member, term.renewsAs)
        : { button: accountButton(context) }),
    };
  },
);
