import express, { Router, type ErrorRequestHandler } from 'express';
import { ValidationError } from 'yup';
import { SANDBOX_SECRETS } from '../credentials';
import { injectFaults } from '../faults';
import { Rejection, type ApiError } from '../rejection';
import { byId, type Account } from './account';
import { ownPreapproval } from './other-business';
import { createPreapproval, editPreapproval } from './preapprovals';
import { createPreference } from './preferences';
import { ACCOUNT_ID, type Preapproval } from './records';
import { refundRoutes } from './refunds';
import { searchInstalments, searchPayments } from './search';

const API_PATHS = /^\/(checkout\/preferences|v1|users|preapproval|authorized_payments)(\/|$)/;
const CALLS_KEPT = 200;

export interface ApiCall {
  method: string;
  path: string;
  idempotencyKey: string | null;
}

const errorBody = ({ status = 400, error = 'bad_request', message = error, code }: ApiError) => ({
  message,
  error,
  status,
  cause: code ? [{ code, description: message }] : [],
});

const FAULT_NAMES: Record<number, string> = {
  400: 'bad_request',
  401: 'unauthorized',
  429: 'too_many_requests',
};
const faultBody = (status: number) =>
  errorBody({ status, error: FAULT_NAMES[status] ?? 'internal_error' });

function apiErrorOf(error: unknown): ApiError | null {
  if (error instanceof Rejection) return error.api;
  if (error instanceof SyntaxError) return { message: 'Bad JSON format' };
  if (!(error instanceof ValidationError)) return null;
  return {
    error: `invalid_${/^\w+/.exec(error.path ?? '')?.[0] ?? 'body'}`,
    message: error.message,
  };
}

const answerError: ErrorRequestHandler = (error, _request, response, next) => {
  const refused = apiErrorOf(error);
  if (refused) response.status(refused.status ?? 400).json(errorBody(refused));
  else next(error);
};

const onTheWire = ({ own, ...fields }: Preapproval) => fields;

/** The routes that the `mercadopago` package calls. Each call is noted in `calls`. */
export function apiRoutes(account: Account, calls: ApiCall[]): Router {
  const records = account.saved.value;
  return Router()
    .use((request, response, next) => {
      const { method, path } = request;
      if (!API_PATHS.test(path)) {
        next('router');
        return;
      }
      calls.push({ method, path, idempotencyKey: request.get('x-idempotency-key') ?? null });
      calls.splice(0, calls.length - CALLS_KEPT);
      const key = SANDBOX_SECRETS.MERCADOPAGO_ACCESS_TOKEN;
      if (request.get('authorization') === `Bearer ${key}`) next();
      else response.status(401).json(faultBody(401));
    })
    .use(injectFaults(account.faults.of('mercadopago'), faultBody), express.json())
    .post('/checkout/preferences', async (request, response) => {
      response.status(201).json(createPreference(account, request.body, await account.today()));
    })
    .get('/checkout/preferences/:id', ({ params }, response) => {
      response.json(byId(records.preferences, params.id));
    })
    .get('/users/me', (_request, response) => {
      response.json({ id: ACCOUNT_ID, site_id: 'MLA' });
    })
    .get('/v1/payments/search', async ({ query }, response) => {
      response.json(searchPayments(account, query, await account.today()));
    })
    .get('/v1/payments/:id', ({ params }, response) => {
      response.json(byId(records.payments, params.id));
    })
    .use(refundRoutes(account))
    .get('/v1/chargebacks/:id', ({ params }, response) => {
      response.json(byId(records.chargebacks, params.id));
    })
    .post('/preapproval', async (request, response) => {
      const preapproval = createPreapproval(account, request.body, await account.today());
      response.status(201).json(onTheWire(preapproval));
    })
    .get('/preapproval/:id', ({ params }, response) => {
      response.json(onTheWire(ownPreapproval(account, params.id)));
    })
    .put('/preapproval/:id', (request, response) => {
      const preapproval = byId(records.preapprovals, request.params.id);
      editPreapproval(account, preapproval, request.body);
      response.json(onTheWire(preapproval));
    })
    .get('/authorized_payments/search', ({ query }, response) => {
      response.json(searchInstalments(account, query));
    })
    .get('/authorized_payments/:id', ({ params }, response) => {
      response.json(byId(records.instalments, params.id));
    })
    .use((_request, response) => {
      response.status(404).json(errorBody({ status: 404, error: 'resource not found' }));
    })
    .use(answerError);
}
