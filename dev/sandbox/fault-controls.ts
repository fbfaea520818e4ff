import { Router } from 'express';
import {
  API_FAULTS,
  CAPTCHA_STATES,
  DELIVERIES,
  keysOf,
  MAILBOX_FAULTS,
  PROVIDERS,
  type Faults,
  type Provider,
  type Switches,
} from './faults';
import { options } from './form';
import { html } from './page';
import { fieldsOf, finish, isFromPage } from './rejection';

const CHECKBOXES = {
  outOfMailCredits: 'El plan de SendGrid se quedó sin envíos',
  badSignature: 'Avisos con firma incorrecta',
  unsignedCheckouts: 'Avisos sin firma a la dirección de una preferencia',
  millisecondTs: 'Firma con la hora en milisegundos',
  ipnNoise: 'Avisos IPN además de los webhooks',
  wrongAmount: 'Se cobra un peso de menos',
  wrongCurrency: 'Se cobra en dólares',
  refundsUnauthorized: 'Las devoluciones se rechazan con 401',
  refundsAnswerEmpty: 'Las devoluciones responden 200 sin contenido',
  refundsStayInProcess: 'Las devoluciones quedan en proceso',
  emptySearch: 'La búsqueda de pagos no encuentra nada',
  retriesStayScheduled: 'Una cuota rechazada sigue como «scheduled» entre intentos',
  pausesAfterOneFailure: 'La suscripción se pausa tras una cuota impaga',
  pausesAfterTwoFailures: 'La suscripción se pausa tras dos cuotas impagas',
  instalmentsOldestFirst: 'Las cuotas se listan desde la más antigua',
} satisfies Partial<Record<keyof Switches, string>>;

function outageFields(provider: Provider, { [provider]: outage }: Switches) {
  return html`<div class="fields">
    <label>
      API de ${PROVIDERS[provider]}
      <select name="${provider}">
        <option value="">Funciona</option>
        ${options(API_FAULTS, outage?.fault)}
      </select>
    </label>
    <label>
      Llamadas a ${PROVIDERS[provider]} que fallan
      <input type="number" name="${provider}Calls" min="1" required value="${outage?.calls ?? 3}" />
    </label>
  </div>`;
}

function mailboxAndCaptchaFields({ mailbox, recaptcha }: Switches) {
  return html`<div class="fields">
    <label>
      Casilla de destino
      <select name="mailbox">
        <option value="">Recibe</option>
        ${options(MAILBOX_FAULTS, mailbox?.fault)}
      </select>
    </label>
    <label>
      Solo las direcciones que contienen
      <input name="mailboxOnly" value="${mailbox?.only ?? ''}" />
    </label>
    <label>
      reCAPTCHA
      <select name="recaptcha">
        ${options(CAPTCHA_STATES, recaptcha)}
      </select>
    </label>
  </div>`;
}

export function faultSection({ switches }: Faults, waitingCount: number) {
  const checkboxes = keysOf(CHECKBOXES).map(
    (name) =>
      html`<label class="check"
        ><input
          type="checkbox"
          name="${name}"
          ${switches[name] && 'checked'}
        />${CHECKBOXES[name]}</label
      >`,
  );
  return html`<section class="card" id="fallas">
    <h2>Fallas</h2>
    <form class="stack" method="post" action="/faults">
      ${keysOf(PROVIDERS).map((provider) => outageFields(provider, switches))}
      ${mailboxAndCaptchaFields(switches)}
      <div class="fields">
        <label
          >Avisos de Mercado Pago
          <select name="notifications">
            ${options(DELIVERIES, switches.notifications)}
          </select></label
        >
        <label
          >Copias de cada aviso
          <input type="number" name="copies" min="1" max="50" required value="${switches.copies}"
        /></label>
      </div>
      <div class="fields">${checkboxes}</div>
      <div class="row">
        <button class="primary">Aplicar fallas</button>
        <button formaction="/faults/reset" formnovalidate>Quitar todas</button>
      </div>
    </form>
    ${
      waitingCount > 0 &&
      html`<p>Avisos retenidos o por reintentar: <strong>${waitingCount}</strong></p>
        <form class="row" method="post" action="/notifications/release">
          <button>Enviar en orden</button>
          <button name="reverse" value="true">Enviar en orden inverso</button>
        </form>`
    }
  </section>`;
}

function switchesInForm(form: Record<string, unknown>) {
  const switches: Record<string, unknown> = {
    notifications: form.notifications,
    copies: form.copies,
    mailbox: form.mailbox ? { fault: form.mailbox, only: form.mailboxOnly } : null,
    recaptcha: form.recaptcha,
  };
  for (const name of keysOf(CHECKBOXES)) switches[name] = name in form;
  for (const name of keysOf(PROVIDERS))
    switches[name] = form[name] ? { fault: form[name], calls: form[`${name}Calls`] } : null;
  return switches;
}

export function faultRoutes(faults: Faults): Router {
  return Router()
    .get('/faults', (_request, response) => {
      response.json(faults.switches);
    })
    .post('/faults', (request, response) => {
      faults.set(isFromPage(request) ? switchesInForm(fieldsOf(request)) : fieldsOf(request));
      finish(request, response, 'fallas', faults.switches);
    })
    .post('/faults/reset', (request, response) => {
      faults.reset();
      finish(request, response, 'fallas', faults.switches);
    });
}
