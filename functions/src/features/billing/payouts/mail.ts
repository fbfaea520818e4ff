import { accountEnding } from '@cobijo/domain/billing/payouts/labels';
import type { PayoutMail } from '@cobijo/domain/billing/payouts/mail';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import {
  accountWantedOf,
  ASK_STAFF_FOR_ACCOUNT,
  givesOwnAccount,
  isAwaitedRefund,
} from '@cobijo/domain/billing/payouts/refund-account';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../../../platform/context';
import type { Fact, Letter } from '../../../platform/mail/letter';
import { aboutMember, greet, type Template, type Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const readPayout = (context: Context, id: string) => read(context, collections.payouts.doc(id));

const titled = (title: string) => ({ subject: title, heading: title });

const factsOf = ({ sourceNumber, refundOf, amount }: Payout): Fact[] => [
  refundOf === 'held'
    ? ['Motivo', `Reintegro ${sourceNumber}`]
    : ['Código de seguimiento', sourceNumber],
  ['Importe', formatMoney(amount)],
];

function askForAccount(
  { siteUrl, settings }: Context,
  member: Member,
  payout: Payout,
  news: string,
): Omit<Letter, 'subject' | 'heading'> {
  const facts = [{ rows: factsOf(payout) }];
  if (!givesOwnAccount(member))
    return {
      paragraphs: [
        greet(member),
        news,
        `${ASK_STAFF_FOR_ACCOUNT} Nuestro teléfono es el ${settings.company.phone}.`,
      ],
      facts,
    };
  return {
    paragraphs: [
      greet(member),
      news,
      `Para transferirlo, indique en Pagos ${accountWantedOf(member)}.`,
    ],
    facts,
    button: { label: 'Indicar la cuenta', url: siteUrl + siteRoutes.payments },
    notes: ['Nunca le vamos a pedir la clave de su banco ni los datos de su tarjeta.'],
  };
}

const accountWanted: Template<'refund-account-wanted'> = aboutMember(
  async (context, member, { payoutId, wasRejected }) => {
    const payout = await readPayout(context, payoutId);
    if (!payout || !isAwaitedRefund(payout) || payout.account) return null;
    const why = wasRejected ? 'El banco no aceptó la cuenta que teníamos registrada. ' : '';
    const news = `${why}Tenemos que devolver ${formatMoney(payout.amount)} por transferencia.`;
    return {
      ...titled('Necesitamos una cuenta para su reintegro'),
      ...askForAccount(context, member, payout, news),
    };
  },
);

const accountSet: Template<'refund-account-set'> = aboutMember(
  async (context, member, { payoutId, ending }) => {
    const payout = await readPayout(context, payoutId);
    return (
      payout && {
        ...titled('Registramos una cuenta para su reintegro'),
        paragraphs: [
          greet(member),
          `La cuenta registrada termina en ${ending}. Le avisaremos cuando la transferencia esté hecha.`,
        ],
        facts: [{ rows: factsOf(payout) }],
        notes: [
          `Si no reconoce esa cuenta, llame cuanto antes al ${context.settings.company.phone}.`,
        ],
      }
    );
  },
);

const paid: Template<'refund-paid'> = aboutMember(
  async (context, member, { payoutId, attempt }) => {
    const payout = await readPayout(context, payoutId);
    if (!payout?.payment || (payout.undone?.length ?? 0) !== attempt) return null;
    const { amount, account, payment, excess } = payout;
    return {
      ...titled('Transferimos su reintegro'),
      paragraphs: [
        greet(member),
        `Transferimos ${formatMoney(amount)} el ${formatDay(payment.paidOn)}.`,
        ...(excess
          ? [
              `El reintegro bajó cuando la transferencia ya estaba en camino, así que incluye ${formatMoney(excess.amount)} de más. Administración se comunicará con usted.`,
            ]
          : []),
      ],
      facts: [
        {
          rows: [
            ...factsOf(payout),
            ...(account
              ? [['Cuenta', `${accountEnding(account)}, de ${account.holderName}`] as const]
              : []),
            ...(payment.reference ? [['Referencia', payment.reference] as const] : []),
          ],
        },
      ],
      notes: ['Si el dinero no aparece en esa cuenta, responda este mensaje.'],
    };
  },
);

const undone: Template<'refund-undone'> = aboutMember(
  async (context, member, { payoutId, attempt }) => {
    const payout = await readPayout(context, payoutId);
    const lost = payout?.undone?.[attempt];
    if (!payout || !lost || !isAwaitedRefund(payout)) return null;
    const owed = `Todavía debemos ${formatMoney(payout.amount)}.`;
    const [title, news] =
      lost.cause === 'returned'
        ? [
            'El banco devolvió la transferencia de su reintegro',
            `La transferencia del ${formatDay(lost.paidOn)} no llegó a destino. ${owed}`,
          ]
        : ['Su reintegro sigue pendiente', `Lo habíamos registrado como pagado por error. ${owed}`];
    if (!payout.account)
      return { ...titled(title), ...askForAccount(context, member, payout, news) };
    const next = `Lo vamos a transferir al ${accountEnding(payout.account)}.`;
    return {
      ...titled(title),
      paragraphs: [greet(member), news, next],
      facts: [{ rows: factsOf(payout) }],
    };
  },
);

export const payoutTemplates: Templates<PayoutMail> = {
  'refund-account-wanted': accountWanted,
  'refund-account-set': accountSet,
  'refund-paid': paid,
  'refund-undone': undone,
};
