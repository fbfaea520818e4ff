import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, pesos } from '@cobijo/domain/shared/money';
import { Router, type Response } from 'express';
import { object, string } from 'yup';
import { html, sendPage } from '../page';
import { isFromPage, Rejection } from '../rejection';
import { byId, type Account } from './account';
import { nextCharge } from './instalments';
import { authorize, firstDayFor, isPayer, requirePending, SUBSCRIPTION_PATH } from './preapprovals';
import type { Preapproval } from './records';

const WRONG_PAYER = 'Su correo no coincide con el de la suscripción.';

const choiceSchema = object({
  action: string()
    .oneOf(['authorize', 'abandon'] as const)
    .required(),
  email: string(),
});

function sendForm(response: Response, preapproval: Preapproval, today: Day, wrongEmail?: string) {
  const firstDay = firstDayFor(preapproval, today);
  const body = html`<section class="card">
      <p>${preapproval.reason}</p>
      <p class="figure">
        ${formatMoney(pesos(preapproval.auto_recurring.transaction_amount))} por mes
      </p>
      <p>Primer débito: ${firstDay === today ? 'hoy' : formatDay(firstDay)}.</p>
      ${firstDay > today && html`<p>Prueba gratis hasta el ${formatDay(firstDay)}.</p>`}
      <p class="muted">
        Esta página reemplaza a la de Mercado Pago. La tarjeta se valida con un cargo pequeño, que
        se devuelve.
      </p>
    </section>
    <form class="card" method="post">
      <label>
        Correo de Mercado Pago
        <input
          type="email"
          name="email"
          required
          value="${wrongEmail ?? preapproval.payer_email}"
        />
      </label>
      ${wrongEmail !== undefined && html`<p class="problem" role="alert">${WRONG_PAYER}</p>`}
      <button class="primary" name="action" value="authorize">Autorizar débito</button>
      <button name="action" value="abandon" formnovalidate>Abandonar</button>
    </form>`;
  sendPage(response, 'Débito automático de prueba', body, { narrow: true });
}

export function subscriptionRoutes(account: Account): Router {
  const { preapprovals } = account.saved.value;
  return Router()
    .get(SUBSCRIPTION_PATH, async ({ query }, response) => {
      const preapproval = byId(preapprovals, query.preapproval_id);
      requirePending(preapproval);
      sendForm(response, preapproval, await account.today());
    })
    .post(SUBSCRIPTION_PATH, async (request, response) => {
      const preapproval = byId(preapprovals, request.query.preapproval_id);
      const { action, email = preapproval.payer_email } = choiceSchema.validateSync(request.body);
      const today = await account.today();
      if (action === 'authorize') {
        requirePending(preapproval);
        if (!isPayer(preapproval, email)) {
          if (!isFromPage(request)) throw new Rejection(WRONG_PAYER);
          sendForm(response.status(400), preapproval, today, email);
          return;
        }
        await authorize(account, preapproval, today);
        nextCharge(account, today, [preapproval])?.run();
      }
      const back = new URL(preapproval.back_url);
      back.searchParams.append('preapproval_id', preapproval.id);
      if (isFromPage(request)) {
        response.redirect(303, back.href);
      } else {
        await account.notifier.settled();
        response.json({ subscription: preapproval, returnUrl: back.href });
      }
    });
}
