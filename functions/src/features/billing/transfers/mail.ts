import { describeLostDebit } from '@cobijo/domain/billing/ledger/reversal-news';
import { adviceIfTheirs } from '@cobijo/domain/billing/transfers/anonymous-advice';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { TransferMail } from '@cobijo/domain/billing/transfers/mail';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { referenceShownToMember } from '@cobijo/domain/billing/transfers/shown-reference';
import { undoneApprovalNews } from '@cobijo/domain/billing/transfers/undo-news';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { describeLostRefund } from '@cobijo/domain/rights/requests/refund-told';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../../../platform/context';
import type { Fact, Letter } from '../../../platform/mail/letter';
import {
  aboutMember,
  accountButton,
  greet,
  type Templates,
  type Template,
} from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const asReported = (transfer: Transfer, reference: string | null): Fact[] => [
  ['Plan', planLabel(transfer.plan)],
  ['Importe', formatMoney(transfer.amount)],
  ['Fecha informada', formatDay(transfer.claimedPaidOn)],
  ...(reference ? [['Número de referencia', reference] satisfies Fact] : []),
];

const factsForMember = (transfer: Transfer) => [
  { rows: asReported(transfer, referenceShownToMember(transfer)) },
];

function toReviewer({ siteUrl }: Context, transfer: Transfer): Letter {
  const { name, referenceCode } = transfer.holder;
  return {
    subject: `Transferencia por revisar: ${name}`,
    heading: 'Hay una transferencia por revisar',
    paragraphs: ['Busque el ingreso en el banco antes de aprobarla.'],
    facts: [
      {
        rows: [
          ['Titular', name],
          ['Código de referencia', referenceCode],
          ...asReported(transfer, transfer.bankReference),
        ],
      },
    ],
    button: { label: 'Revisar transferencias', url: siteUrl + siteRoutes.adminTransfers },
  };
}

/** Anyone could have made the report, so it neither says that they did nor tells them not to pay. */
const ofAnonymousReport = (context: Context, member: Member, transfer: Transfer): Letter => ({
  subject: 'Recibimos el aviso de su transferencia',
  heading: 'Recibimos un aviso de transferencia',
  paragraphs: [
    greet(member),
    'Alguien informó una transferencia con su correo, sin iniciar sesión. Vamos a buscar el ingreso en el banco y le escribiremos con el resultado.',
    `${adviceIfTheirs(transfer)} Hasta entonces puede seguir recibiendo recordatorios.`,
    'Si no fue usted, no tiene que hacer nada: el aviso no cambia su cuenta y puede pagar como siempre.',
  ],
  facts: factsForMember(transfer),
  button: accountButton(context),
});

const transferReported: Template<'transfer-reported'> = aboutMember(
  async (context, member, { transferId, reader }) => {
    const transfer = await read(context, collections.transfers.doc(transferId));
    if (transfer?.status !== 'pendiente') return null;
    if (reader === 'company') return toReviewer(context, transfer);
    if (transfer.isAnonymous) return ofAnonymousReport(context, member, transfer);
    return {
      subject: 'Recibimos el aviso de su transferencia',
      heading: 'Estamos revisando su transferencia',
      paragraphs: [
        greet(member),
        'Vamos a buscar el ingreso en el banco y le escribiremos con el resultado. No hace falta que vuelva a pagar.',
        'Una vez aprobado, el pago cuenta desde el día en que el banco lo acreditó.',
      ],
      facts: factsForMember(transfer),
      button: accountButton(context),
    };
  },
);

async function ofUndoneApproval(
  context: Context,
  member: Member,
  transfer: Transfer,
): Promise<Letter | null> {
  const payment = await read(context, collections.ledger.doc(paymentIdOf(transfer)));
  const news = undoneApprovalNews(transfer, !!payment, member.membership, context.today);
  if (!news) return null;
  const task =
    payment &&
    (await read(context, collections.requests.doc(refundIdOf(member.id, payment.termId))));
  return {
    subject: news.title,
    heading: news.title,
    paragraphs: [
      greet(member),
      ...news.paragraphs,
      ...describeLostDebit(member, context.today),
      ...describeLostRefund(paymentIdOf(transfer), task),
      'Si el dinero salió de su banco, responda este mensaje con el comprobante.',
    ],
    facts: factsForMember(transfer),
    button: accountButton(context),
  };
}

const transferReopened: Template<'transfer-reopened'> = aboutMember(
  async (context, member, { transferId, revision }) => {
    const transfer = await read(context, collections.transfers.doc(transferId));
    return transfer?.revision === revision ? ofUndoneApproval(context, member, transfer) : null;
  },
);

const transferRejected: Template<'transfer-rejected'> = aboutMember(
  async (context, member, { transferId, revision }) => {
    const transfer = await read(context, collections.transfers.doc(transferId));
    if (transfer?.revision !== revision) return null;
    if (transfer.approvals > 0) return ofUndoneApproval(context, member, transfer);
    return {
      subject: 'No pudimos aprobar su transferencia',
      heading: 'No pudimos aprobar su transferencia',
      paragraphs: [
        greet(member),
        transfer.isAnonymous
          ? 'Revisamos una transferencia informada con su correo, sin iniciar sesión, y no pudimos acreditarla. Si no la informó usted, ignore este mensaje.'
          : 'Revisamos la transferencia que nos informó y no pudimos acreditarla.',
        ...(transfer.rejectionReason ? [`Motivo: ${transfer.rejectionReason}`] : []),
        isLeaving(runningTerm(member.membership, context.today))
          ? 'Su póliza tiene fecha de baja, así que no tiene nada para pagar. Si el dinero ya salió de su banco, responda este mensaje con el comprobante.'
          : 'Desde su cuenta puede informarla de nuevo con los datos correctos o pagar de otra ' +
            'forma. Si el dinero ya salió de su banco, responda este mensaje con el ' +
            'comprobante antes de volver a pagar.',
      ],
      facts: factsForMember(transfer),
      button: accountButton(context),
    };
  },
);

const referenceReused: Template<'transfer-reference-reused'> = async (context, { transferId }) => {
  const transfer = await read(context, collections.transfers.doc(transferId));
  if (!transfer?.isReferenceReused) return null;
  return {
    ...toReviewer(context, transfer),
    subject: `Referencia bancaria repetida: ${transfer.holder.name}`,
    heading: 'Se aprobó una referencia que ya se había usado',
    paragraphs: [
      'Esta transferencia se aprobó desde el sitio anterior, y su número de referencia ya figura en otro pago.',
      'Busque los dos ingresos en el banco. Si hay uno solo, deshaga la aprobación que no corresponde.',
    ],
    button: {
      label: 'Ver las transferencias revisadas',
      url: `${context.siteUrl}${siteRoutes.adminTransfers}?ver=revisadas`,
    },
  };
};

export const transferTemplates: Templates<TransferMail> = {
  'transfer-reported': transferReported,
  'transfer-rejected': transferRejected,
  'transfer-reference-reused': referenceReused,
  'transfer-reopened': transferReopened,
};
