import { randomUUID } from 'node:crypto';
import { json, Router, type ErrorRequestHandler, type Request, type RequestHandler } from 'express';
import { ValidationError } from 'yup';
import { SANDBOX_SECRETS } from '../credentials';
import { injectFaults, type Faults } from '../faults';
import { html, sendPage } from '../page';
import { EventWebhook } from './event-webhook';
import { Inbox, type InboxMessage } from './inbox';
import { listView, messageView } from './inbox-pages';
import { Recipients } from './recipients';
import { readSendRequest, recipientsOf } from './send-request';

const STATUS_MESSAGES: Partial<Record<number, string>> = {
  400: 'Bad Request',
  401: 'The provided authorization grant is invalid, expired, or revoked',
  404: 'Email does not exist',
  413: 'Payload Too Large',
  429: 'too many requests',
};

const errorBody = (status: number) => ({
  errors: [{ message: STATUS_MESSAGES[status] ?? 'Internal error', field: null }],
});

const requireKey: RequestHandler = (request, response, next) => {
  if (request.get('authorization') === `Bearer ${SANDBOX_SECRETS.SENDGRID_API_KEY}`) next();
  else response.status(401).json(errorBody(401));
};

const requireCredits =
  (faults: Faults): RequestHandler =>
  (_request, response, next) => {
    const errors = [{ message: 'Maximum credits exceeded', field: null }];
    if (faults.switches.outOfMailCredits) response.status(401).json({ errors });
    else next();
  };

const acceptInto =
  (inbox: Inbox, recipients: Recipients, webhook: EventWebhook): RequestHandler =>
  (request, response) => {
    const { from, subject, personalizations, content, custom_args } = readSendRequest(request.body);
    const part = (wanted: string) => content.find(({ type }) => type === wanted)?.value ?? '';
    const message = {
      from: from.email,
      subject,
      text: part('text/plain'),
      html: part('text/html'),
    };
    for (const to of personalizations.flatMap(recipientsOf)) {
      const { arrives, events } = recipients.receive(to);
      if (arrives)
        inbox.add({ ...message, to, id: randomUUID(), receivedAt: new Date().toISOString() });
      if (events.length > 0)
        webhook.emit(events.map((event) => ({ ...custom_args, ...event, email: to })));
    }
    response.status(202).set('X-Message-Id', randomUUID()).end();
  };

const refuse: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (error instanceof ValidationError)
    response.status(400).json({ errors: [{ message: error.message, field: error.path }] });
  else if (error.status) response.status(error.status).json(errorBody(error.status));
  else next(error);
};

const filterOf = ({ query }: Request) => (typeof query.to === 'string' ? query.to.trim() : '');

interface SendGridOptions {
  dataFolder?: string;
  faults: Faults;
  eventsUrl: string;
}

/** SendGrid's routes, and the inbox in which its messages end up. */
export function sendgridRoutes({ dataFolder, faults, eventsUrl }: SendGridOptions): Router {
  const inbox = new Inbox(dataFolder);
  const recipients = new Recipients(faults);
  const webhook = new EventWebhook(faults, eventsUrl);
  return Router()
    .use('/v3/suppression', injectFaults(faults.of('sendgrid'), errorBody), requireKey)
    .post(
      '/v3/mail/send',
      injectFaults(faults.of('sendgrid'), errorBody),
      requireKey,
      requireCredits(faults),
      json({ limit: '30mb' }),
      acceptInto(inbox, recipients, webhook),
      refuse,
    )
    .delete('/v3/suppression/:list/:email', ({ params }, response) => {
      if (recipients.lift(params.list, params.email)) response.status(204).end();
      else response.status(404).json(errorBody(404));
    })
    .get('/mail-events/key', (_request, response) => {
      response.type('text').send(webhook.publicKey);
    })
    .post('/mail-events/release', json({ type: () => true }), async (request, response) => {
      const { reverse } = (request.body ?? {}) as { reverse?: unknown };
      response.json({ statuses: await webhook.release(reverse === true) });
    })
    .get('/inbox.json', (request, response) => {
      response.json(
        inbox
          .addressedTo(filterOf(request))
          .map(({ to, subject, text, html }): InboxMessage => ({ to, subject, text, html })),
      );
    })
    .get('/inbox', (request, response) => {
      const to = filterOf(request);
      const page = Math.max(1, Math.trunc(Number(request.query.page)) || 1);
      sendPage(response, 'Bandeja de entrada', listView(inbox.addressedTo(to), to, page));
    })
    .get('/inbox/:id', (request, response) => {
      const message = inbox.find(request.params.id);
      if (message) sendPage(response, message.subject, messageView(message));
      else
        sendPage(response.status(404), 'Ese mensaje no existe', html`<a href="/inbox">Volver</a>`);
    });
}
