import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, pesos } from '@cobijo/domain/shared/money';
import { html, type Html } from '../page';
import type { Account } from './account';
import type { PaymentAction, SubscriptionAction } from './controls';
import { nextDayOf } from './preapprovals';
import type { Payment, PaymentStatus, Preapproval } from './records';
import { refundInProcess } from './refunds';

const ROWS_SHOWN = 50;

const PAYMENT_STATES: Record<PaymentStatus, { name: string; actions: PaymentAction[] }> = {
  approved: { name: 'Aprobado', actions: ['refund', 'dispute', 'chargeback'] },
  in_process: { name: 'En revisión', actions: ['approve', 'decline'] },
  in_mediation: { name: 'Con reclamo', actions: ['resolve', 'refund', 'chargeback'] },
  rejected: { name: 'Rechazado', actions: [] },
  refunded: { name: 'Devuelto', actions: [] },
  charged_back: { name: 'Con contracargo', actions: ['win-chargeback', 'lose-chargeback'] },
};

const PAYMENT_BUTTONS: Record<PaymentAction, string> = {
  approve: 'Aprobar',
  decline: 'Rechazar',
  refund: 'Devolver todo',
  'refund-part': 'Devolver una parte',
  'approve-refund': 'Aprobar la devolución en proceso',
  'reject-refund': 'Rechazar la devolución en proceso',
  dispute: 'Abrir reclamo',
  resolve: 'Cerrar reclamo',
  chargeback: 'Contracargo',
  'win-chargeback': 'Ganar el contracargo',
  'lose-chargeback': 'Perder el contracargo',
};

const VERDICTS: Partial<Record<string, { name: string; actions: PaymentAction[] }>> = {
  reimbursed: { name: 'Contracargo ganado', actions: [] },
  settled: { name: 'Contracargo perdido', actions: [] },
};

const SUBSCRIPTION_STATES: Record<
  Preapproval['status'],
  { name: string; actions: SubscriptionAction[] }
> = {
  pending: { name: 'Sin autorizar', actions: ['cancel'] },
  authorized: { name: 'Autorizada', actions: ['pause', 'cancel'] },
  paused: { name: 'Pausada', actions: ['resume', 'cancel'] },
  cancelled: { name: 'Cancelada', actions: [] },
};

const SUBSCRIPTION_BUTTONS: Record<SubscriptionAction, string> = {
  decline: 'Rechazar las próximas cuotas',
  accept: 'Aprobar las próximas cuotas',
  pause: 'Pausar',
  resume: 'Reanudar',
  cancel: 'Cancelar',
};

const money = (amount: number) => formatMoney(pesos(amount));

const button = (path: string, label: string, field?: Html) =>
  html`<form class="row" method="post" action="${path}">${field}<button>${label}</button></form>`;

function paymentRow(account: Account, payment: Payment) {
  const { id, status, transaction_amount_refunded: refunded } = payment;
  const { name, actions } = VERDICTS[payment.status_detail] ?? PAYMENT_STATES[status];
  const act = (action: PaymentAction, field?: Html) =>
    button(`/payments/${id}/${action}`, PAYMENT_BUTTONS[action], field);
  const amountField = html`<input
    name="amount"
    size="8"
    inputmode="decimal"
    required
    placeholder="Importe"
    aria-label="Importe a devolver"
  />`;
  return html`<li>
    <p>
      <strong>${money(payment.transaction_amount)}</strong> · ${payment.description}
      <span class="badge">${name}</span>
    </p>
    <p class="muted">
      ${formatDay(dayOf(payment.date_created))} · ${payment.payer.email} · N.º&nbsp;${id}
      ${refunded > 0 && `· Se devolvieron ${money(refunded)}`}
    </p>
    <div class="row">
      ${actions.map((action) => act(action))}
      ${status === 'approved' && act('refund-part', amountField)}
      ${refundInProcess(account, payment) && [act('approve-refund'), act('reject-refund')]}
    </div>
  </li>`;
}

function subscriptionRow(preapproval: Preapproval) {
  const { id, status, own } = preapproval;
  const { name, actions } = SUBSCRIPTION_STATES[status];
  const offered: SubscriptionAction[] =
    status === 'cancelled' ? [] : [own.declines ? 'accept' : 'decline', ...actions];
  const next = nextDayOf(preapproval);
  return html`<li>
    <p>
      <strong>${money(preapproval.auto_recurring.transaction_amount)} por mes</strong> ·
      ${preapproval.reason} <span class="badge">${name}</span>
    </p>
    <p class="muted">
      ${preapproval.payer_email} ${next && `· Próxima cuota: ${formatDay(next)}`}
      ${own.declines && '· La tarjeta rechaza las cuotas'}
    </p>
    <div class="row">
      ${offered.map((action) => button(`/subscriptions/${id}/${action}`, SUBSCRIPTION_BUTTONS[action]))}
    </div>
  </li>`;
}

function section<Doc>(id: string, title: string, records: Doc[], row: (record: Doc) => Html) {
  const rows = records.slice(-ROWS_SHOWN).reverse().map(row);
  return html`<section class="card" id="${id}">
    <h2>${title}</h2>
    ${
      rows.length > 0
        ? html`<ul class="list">
            ${rows}
          </ul>`
        : html`<p class="muted">Todavía no hay ${id}.</p>`
    }
    ${records.length > ROWS_SHOWN && html`<p class="muted">Se muestran ${ROWS_SHOWN} de ${records.length}.</p>`}
  </section>`;
}

export const accountSections = (account: Account) => [
  section('suscripciones', 'Suscripciones', account.saved.value.preapprovals, subscriptionRow),
  section('pagos', 'Pagos', account.saved.value.payments, (each) => paymentRow(account, each)),
];
