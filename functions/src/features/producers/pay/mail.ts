import { payoutIdOf, type Payout } from '@cobijo/domain/billing/payouts/records';
import { accountEnding } from '@cobijo/domain/producers/pay/bank-account';
import { describeMovement } from '@cobijo/domain/producers/pay/cash';
import type { ProducerPayMail } from '@cobijo/domain/producers/pay/mail';
import type { Statement } from '@cobijo/domain/producers/pay/records';
import {
  payoutSourceOf,
  statementNotes,
  statementRows,
  statementTitle,
} from '@cobijo/domain/producers/pay/statement';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../../../platform/context';
import type { Letter } from '../../../platform/mail/letter';
import type { Template, Templates } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const buttons = ({ siteUrl }: Context) => ({
  statements: {
    label: 'Ver mis liquidaciones',
    url: `${siteUrl}${siteRoutes.producerCommissions}?ver=liquidaciones`,
  },
  account: { label: 'Ver mi cuenta de cobro', url: siteUrl + siteRoutes.producerDetails },
  cash: { label: 'Ver mi efectivo', url: siteUrl + siteRoutes.producerCash },
});

const titled = (title: string) => ({ subject: title, heading: title });

/** It tells of the account that it was queued with, so that a change and its undoing are both seen. */
const accountChanged: Template<'producer-account-changed'> = (context, { ending, isByStaff }) =>
  Promise.resolve({
    ...titled('Cambió la cuenta donde cobra sus comisiones'),
    paragraphs: [
      `${isByStaff ? 'Tesorería registró' : 'Desde su portal se indicó'} el ${ending}. Allí le pagaremos desde ahora, incluso las liquidaciones pendientes que todavía no enviamos al banco.`,
      `Si usted no lo pidió, cambie su contraseña y escriba ya mismo a ${context.settings.emails.support}.`,
    ],
    button: buttons(context).account,
  });

const cashMoved: Template<'producer-cash-moved'> = async (context, { producerId, movementId }) => {
  const movement = await read(context, collections.producerCash(producerId).doc(movementId));
  if (!movement) return null;
  const { kind, amount, heldAfter, on } = movement;
  const sum = formatMoney(Math.abs(amount));
  const [title, news] =
    kind === 'handed-in'
      ? ['Recibimos su rendición', `Recibimos ${sum} del efectivo que cobró. Muchas gracias.`]
      : kind === 'annulled'
        ? [
            'Anulamos uno de sus recibos',
            `Ese pago ya no cuenta, y usted ya no nos debe sus ${sum}. Si recibió el dinero, devuélvaselo a su cliente.`,
          ]
        : [
            'Anulamos una rendición',
            `Los ${sum} que figuraban rendidos vuelven a estar a su cargo.`,
          ];
  return {
    ...titled(title),
    paragraphs: [
      news,
      ...(heldAfter < 0
        ? [
            'Lo que queda a su favor se descuenta de sus próximos cobros, o se suma a su liquidación.',
          ]
        : []),
    ],
    facts: [
      {
        rows: [
          ['Movimiento', describeMovement(movement)],
          ['Fecha', formatDay(on)],
          [
            heldAfter < 0 ? 'Quedó a su favor' : 'Quedó por rendir',
            formatMoney(Math.abs(heldAfter)),
          ],
        ],
      },
    ],
    button: buttons(context).cash,
    notes: [`Si cree que es un error, escríbanos a ${context.settings.emails.support}.`],
  };
};

const aboutStatement =
  <Input extends { producerId: string; statementId: string }>(
    write: (
      context: Context,
      statement: Statement,
      payout: Payout | null,
      queued: Input,
    ) => Letter | null,
  ) =>
  async (context: Context, queued: Input) => {
    const { producerId, statementId } = queued;
    const [statement, payout] = await Promise.all([
      read(context, collections.producerStatements(producerId).doc(statementId)),
      read(context, collections.payouts.doc(payoutIdOf(payoutSourceOf(producerId, statementId)))),
    ]);
    return statement && write(context, statement, payout, queued);
  };

function whatFollows({ carried }: Statement, payout: Payout | null): string {
  if (!payout)
    return carried < 0
      ? `No hay nada que pagarle: ${formatMoney(0 - carried)} se descuentan de sus próximas comisiones.`
      : 'No queda nada que pagarle.';
  const sum = formatMoney(payout.amount);
  if (payout.payment) return `Ya le pagamos ${sum}.`;
  return payout.account
    ? `Le pagaremos ${sum} en su ${accountEnding(payout.account)}, y le avisaremos al hacerlo.`
    : `Tiene ${sum} por cobrar. Para pagarle necesitamos su CUIT y su CBU: indíquelos en el portal.`;
}

const issued: Template<'statement-issued'> = aboutStatement((context, statement, payout) => ({
  ...titled(statementTitle(statement)),
  paragraphs: [whatFollows(statement, payout), ...statementNotes(statement)],
  facts: [{ rows: statementRows(statement) }],
  button: buttons(context)[payout?.status === 'due' && !payout.account ? 'account' : 'statements'],
  notes: ['En el portal puede descargarla en PDF, pago por pago. No es válida como factura.'],
}));

const paid: Template<'statement-paid'> = aboutStatement((context, statement, payout) => {
  if (!payout?.payment) return null;
  const { amount, account, payment } = payout;
  return {
    ...titled('Le pagamos sus comisiones'),
    paragraphs: [`Le transferimos ${formatMoney(amount)}.`],
    facts: [
      {
        title: statementTitle(statement),
        rows: [
          ['Fecha de pago', formatDay(payment.paidOn)],
          ...(account ? [['Cuenta', accountEnding(account)] as const] : []),
          ...(payment.reference ? [['Referencia', payment.reference] as const] : []),
        ],
      },
    ],
    button: buttons(context).statements,
  };
});

const unpaid: Template<'statement-unpaid'> = aboutStatement(
  (context, statement, payout, { isBounce }) => {
    if (payout?.status !== 'due') return null;
    const sum = formatMoney(payout.amount);
    return {
      ...titled(
        isBounce ? 'El banco rechazó el pago de sus comisiones' : 'Su pago sigue pendiente',
      ),
      paragraphs: [
        isBounce
          ? `La transferencia de ${sum} volvió a nuestra cuenta. Revise su CUIT y su CBU, y le pagaremos de nuevo.`
          : `Anotamos por error que le habíamos pagado ${sum}. Se lo seguimos debiendo, y le avisaremos al pagarlo.`,
      ],
      facts: [{ title: statementTitle(statement), rows: statementRows(statement) }],
      button: buttons(context)[isBounce ? 'account' : 'statements'],
    };
  },
);

export const producerPayTemplates: Templates<ProducerPayMail> = {
  'producer-account-changed': accountChanged,
  'producer-cash-moved': cashMoved,
  'statement-issued': issued,
  'statement-paid': paid,
  'statement-unpaid': unpaid,
};
