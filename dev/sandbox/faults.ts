import type { RequestHandler } from 'express';
import { boolean, mixed, number, object, string, type InferType } from 'yup';

export const API_FAULTS = {
  '400': 'Rechaza el pedido (400)',
  '401': 'Rechaza la clave (401)',
  '429': 'Pide esperar (429)',
  '500': 'Error interno (500)',
  '503': 'Fuera de servicio (503)',
  timeout: 'No responde',
  lost: 'Hace el trabajo y pierde la respuesta',
} as const;
type ApiFault = keyof typeof API_FAULTS;

export const PROVIDERS = { mercadopago: 'Mercado Pago', sendgrid: 'SendGrid' } as const;
export type Provider = keyof typeof PROVIDERS;

export const DELIVERIES = {
  normal: 'Llegan enseguida',
  dropped: 'Se pierden',
  held: 'Quedan retenidos',
} as const;

export const MAILBOX_FAULTS = {
  bounce: 'No existe: el correo rebota',
  blocked: 'Está llena',
  spam: 'Marca el correo como no deseado',
} as const;

export const CAPTCHA_STATES = {
  normal: 'Funciona',
  'bad-secret': 'Rechaza nuestra clave',
  'over-quota': 'Agotó su cuota',
  down: 'Fuera de servicio',
} as const;

export const keysOf = <Key extends string>(labels: Record<Key, unknown>) =>
  Object.keys(labels) as Key[];

const outageSchema = object({
  fault: mixed<ApiFault>().transform(String).oneOf(keysOf(API_FAULTS)).required(),
  calls: number().integer().min(0).default(1),
  /** Only calls whose `METHOD /path` holds this text are affected. */
  only: string().default(''),
})
  .exact()
  .nullable()
  .default(null);

const mailboxSchema = object({
  fault: string().oneOf(keysOf(MAILBOX_FAULTS)).required(),
  /** Only addresses that hold this text are affected. */
  only: string().lowercase().default(''),
})
  .exact()
  .nullable()
  .default(null);

const switchesSchema = object({
  mercadopago: outageSchema,
  sendgrid: outageSchema,
  mailbox: mailboxSchema,
  holdMailEvents: boolean().default(false),
  outOfMailCredits: boolean().default(false),
  recaptcha: string().oneOf(keysOf(CAPTCHA_STATES)).default('normal'),
  notifications: string().oneOf(keysOf(DELIVERIES)).default('normal'),
  copies: number().integer().min(1).max(50).default(1),
  badSignature: boolean().default(false),
  unsignedCheckouts: boolean().default(false),
  millisecondTs: boolean().default(false),
  ipnNoise: boolean().default(false),
  wrongAmount: boolean().default(false),
  wrongCurrency: boolean().default(false),
  refundsUnauthorized: boolean().default(false),
  refundsAnswerEmpty: boolean().default(false),
  refundsStayInProcess: boolean().default(false),
  emptySearch: boolean().default(false),
  retriesStayScheduled: boolean().default(false),
  pausesAfterOneFailure: boolean().default(false),
  pausesAfterTwoFailures: boolean().default(false),
  instalmentsOldestFirst: boolean().default(false),
}).exact();
export type Switches = InferType<typeof switchesSchema>;

/** Uses up one failure of a provider's API, if any is waiting for a call like this one. */
export type NextFault = (call?: string) => ApiFault | null;

/** What is set to go wrong. It is never saved, so a restart mends everything. */
export class Faults {
  switches: Switches = switchesSchema.validateSync({});

  /** Changes the switches that are named, or throws a `ValidationError`. */
  set(changes: object): void {
    this.switches = switchesSchema.validateSync({ ...this.switches, ...changes });
  }

  reset(): void {
    this.switches = switchesSchema.validateSync({});
  }

  of(provider: Provider): NextFault {
    return (call = '') => {
      const outage = this.switches[provider];
      if (!outage?.calls || !call.includes(outage.only)) return null;
      if (--outage.calls === 0) this.switches[provider] = null;
      return outage.fault;
    };
  }
}

/** Goes before a provider's API routes. `errorBody` words a status as that provider does. */
export function injectFaults(
  nextFault: NextFault,
  errorBody: (status: number) => object,
): RequestHandler {
  return (request, response, next) => {
    const fault = nextFault(`${request.method} ${request.originalUrl}`);
    if (fault === 'timeout') return;
    if (fault === 'lost') response.end = () => response.destroy();
    if (fault === null || fault === 'lost') {
      next();
      return;
    }
    if (fault === '429') {
      const reset = String(Math.ceil(Date.now() / 1000) + 1);
      response.set({
        'Retry-After': '1',
        'X-RateLimit-Remaining': '0',
        'X-RateLimit-Reset': reset,
      });
    }
    response.status(Number(fault)).json(errorBody(Number(fault)));
  };
}
