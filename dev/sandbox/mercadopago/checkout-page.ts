import { formatMoney } from '@cobijo/domain/shared/money';
import { Router } from 'express';
import { object, string } from 'yup';
import { options } from '../form';
import { html, sendPage } from '../page';
import { isFromPage } from '../rejection';
import { byId, type Account } from './account';
import { APPROVED, declined, IN_REVIEW } from './payments';
import {
  CHECKOUT_PATH,
  payPreference,
  requireOpen,
  returnUrl,
  titleOf,
  totalOf,
} from './preferences';
import type { Preference } from './records';

const DECLINE_REASONS = {
  cc_rejected_insufficient_amount: 'Fondos insuficientes',
  cc_rejected_bad_filled_security_code: 'Código de seguridad incorrecto',
  cc_rejected_bad_filled_date: 'Vencimiento incorrecto',
  cc_rejected_call_for_authorize: 'El banco pide autorización',
  cc_rejected_card_disabled: 'Tarjeta no habilitada',
  cc_rejected_high_risk: 'Controles de seguridad',
  cc_rejected_other_reason: 'Otro motivo',
};

const choiceSchema = object({
  action: string()
    .oneOf(['approve', 'approve-and-stay', 'decline', 'review', 'abandon'] as const)
    .required(),
  reason: string(),
  /** The time of day in Buenos Aires, for a payment near midnight. */
  time: string().matches(/^([01]\d|2[0-3]):[0-5]\d$/),
});

const checkoutForm = (preference: Preference) =>
  html`<section class="card">
      <p>${titleOf(preference)}</p>
      <p class="figure">${formatMoney(totalOf(preference))}</p>
      <p class="muted">Esta página reemplaza a la de Mercado Pago. Elija cómo termina el pago.</p>
    </section>
    <form class="card" method="post">
      <button class="primary" name="action" value="approve">Aprobar pago</button>
      <button name="action" value="approve-and-stay">Aprobar y no volver</button>
      <button name="action" value="review">Dejar en revisión</button>
      <label
        >Motivo del rechazo
        <select name="reason">
          ${options(DECLINE_REASONS)}
        </select></label
      >
      <button name="action" value="decline">Rechazar pago</button>
      <button name="action" value="abandon">Abandonar</button>
    </form>`;

export function checkoutRoutes(account: Account): Router {
  const { preferences } = account.saved.value;
  return Router()
    .get(CHECKOUT_PATH, async ({ query }, response) => {
      const preference = byId(preferences, query.pref_id);
      requireOpen(preference, await account.today());
      sendPage(response, 'Pago de prueba', checkoutForm(preference), { narrow: true });
    })
    .post(CHECKOUT_PATH, async (request, response) => {
      const preference = byId(preferences, request.query.pref_id);
      const { action, reason, time } = choiceSchema.validateSync(request.body);
      const verdict =
        action === 'decline' ? declined(reason) : action === 'review' ? IN_REVIEW : APPROVED;
      const payment =
        action === 'abandon'
          ? null
          : payPreference(account, preference, verdict, await account.today(), time);
      const back = action === 'approve-and-stay' ? null : returnUrl(preference, payment);
      if (!isFromPage(request)) {
        await account.notifier.settled();
        response.json({ payment, returnUrl: back });
      } else if (back) {
        response.redirect(303, back);
      } else {
        const title = payment?.status === 'approved' ? 'Pago aprobado' : 'Pago sin completar';
        sendPage(response, title, html`<p class="card">Ya puede cerrar esta pestaña.</p>`, {
          narrow: true,
        });
      }
    });
}
