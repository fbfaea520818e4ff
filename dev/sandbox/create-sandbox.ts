import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import express, { type RequestHandler } from 'express';
import { Clock, clockSection, type Calendar } from './demo-clock';
import { faultRoutes, faultSection } from './fault-controls';
import { Faults } from './faults';
import type { Account } from './mercadopago/account';
import { apiRoutes, type ApiCall } from './mercadopago/api';
import { checkoutRoutes } from './mercadopago/checkout-page';
import { controlRoutes } from './mercadopago/controls';
import { Notifier } from './mercadopago/notifier';
import { accountSections } from './mercadopago/panel-sections';
import { ACCOUNT_ID, openRecords } from './mercadopago/records';
import { subscriptionRoutes } from './mercadopago/subscription-page';
import { html, sendPage } from './page';
import { recaptchaRoutes } from './recaptcha';
import { isFromPage, showRejection } from './rejection';
import { sendgridRoutes } from './sendgrid/routes';

export interface SandboxOptions {
  siteUrl: string;
  calendar: Calendar;
  /** Any free port by default. */
  port?: number;
  /** Without one, nothing is saved. */
  dataFolder?: string;
  /** The waits before each new try of a notification. */
  retryDelaysMs?: number[];
  /** Routes that read the app's own records. */
  appRoutes?: RequestHandler | RequestHandler[];
}

const HOST = '127.0.0.1';

// `curl -d` calls its JSON a form, so only a browser's body is read as one.
const readForm: RequestHandler = express.urlencoded();
const readJson: RequestHandler = express.json({ type: () => true });
const readBody: RequestHandler = (request, response, next) =>
  (isFromPage(request) ? readForm : readJson)(request, response, next);

/** Starts the stand-ins for Mercado Pago, SendGrid and reCAPTCHA, with their pages and the clock. */
export async function createSandbox(options: SandboxOptions) {
  const { siteUrl, calendar, port = 0, dataFolder, retryDelaysMs } = options;
  const app = express();
  const server = app.listen(port, HOST);
  // Callers close their own idle connections. A busy one may reuse one just as we would close it.
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}`;

  const faults = new Faults();
  const dashboardUrl = `${siteUrl}${siteRoutes.webhook}`;
  const notifier = new Notifier(faults, { dashboardUrl, dataFolder, retryDelaysMs });
  const saved = openRecords(dataFolder);
  // Records saved by release 1.0.0 name no collector.
  for (const payment of saved.value.payments)
    if (!payment.payer_id) payment.collector_id = ACCOUNT_ID;
  const account: Account = { saved, notifier, faults, url, today: calendar.today };
  const clock = new Clock(calendar, account);
  const calls: ApiCall[] = [];

  if (options.appRoutes) app.use(options.appRoutes);
  app
    .get('/health', (_request, response) => response.json({ ok: true }))
    .use(recaptchaRoutes(faults), apiRoutes(account, calls))
    .use(sendgridRoutes({ dataFolder, faults, eventsUrl: siteUrl + siteRoutes.mailEvents }))
    .use(readBody, clock.routes(), faultRoutes(faults))
    .use(checkoutRoutes(account), subscriptionRoutes(account), controlRoutes(account))
    .get('/mercadopago.json', (_request, response) => {
      response.json({
        ...saved.value,
        calls,
        answers: notifier.answers,
        waiting: notifier.waiting,
      });
    })
    .get('/', async (_request, response) => {
      const body = html`<p>
          Reemplaza a Mercado Pago y a SendGrid. <a href="${siteUrl}">Abrir el sitio</a>
        </p>
        ${clockSection(await calendar.today())} ${accountSections(account)}
        ${faultSection(faults, notifier.waiting.length)}`;
      sendPage(response, 'Panel de pruebas', body);
    })
    .use(showRejection);

  async function close() {
    await notifier.close();
    server.closeAllConnections();
    await once(server.close(), 'close');
  }

  return { url, faults, clock, notifier, calls, records: saved.value, close };
}
