import { MAX_UPLOAD_BYTES } from '@cobijo/domain/shared/files/uploads';
import { Refusal, type RefusalCode } from '@cobijo/domain/shared/refusal';
import { isLegacyApiOn } from '@cobijo/domain/shared/settings';
import type { Context } from '../../platform/context';
import { REFUSAL_STATUS, SERVER_FAILURE } from '../../platform/http';
import { logFailure } from '../../platform/log';
import { limitRate } from '../../platform/rate-limit';
import type { Action, Answer } from './action';
import { ACTIONS } from './actions';
import { authorise } from './authorise';
import { BadCall, readBody } from './read-body';

interface LegacyRequest {
  method: string;
  query: Record<string, unknown>;
  headers: { authorization?: string; origin?: string; 'content-type'?: string };
  rawBody?: Buffer;
}

const MAX_FIELDS_KILOBYTES = 256;

/** Any other refusal is a business outcome, which old clients expect with a 200. */
const HTTP_REFUSALS: RefusalCode[] = ['signed-out', 'forbidden', 'too-frequent', 'unavailable'];

function checkShape({ onlyReads, takesFile }: Action, { method, rawBody }: LegacyRequest): void {
  if (method !== 'POST' && !(onlyReads && method === 'GET'))
    throw new BadCall(405, `Esta acción se llama con ${onlyReads ? 'GET o POST' : 'POST'}.`);
  const fileBytes = takesFile ? MAX_UPLOAD_BYTES.declaration : 0;
  if ((rawBody?.length ?? 0) <= fileBytes + MAX_FIELDS_KILOBYTES * 1024) return;
  throw new BadCall(
    413,
    takesFile
      ? `El archivo es muy pesado. Tamaño máximo permitido: ${fileBytes / 1024 ** 2} MB.`
      : `Los datos enviados superan el límite de ${MAX_FIELDS_KILOBYTES} kB.`,
  );
}

async function answer(visitor: Context, request: LegacyRequest, origin: string | null) {
  const { query, headers, rawBody } = request;
  if (!isLegacyApiOn(visitor.settings))
    throw new BadCall(410, `Este sitio ya no funciona. Ingrese en ${visitor.siteUrl}.`);
  const action = ACTIONS.get(query.action);
  if (!action) throw new BadCall(400, 'La acción no existe.');
  checkShape(action, request);
  if (action.access === 'anyone') await limitRate(visitor, 'publicCallsByAddress', visitor.address);
  const body = await readBody(headers['content-type'], rawBody);
  const { context, followsVerdict } = await authorise(visitor, action, body, headers.authorization);
  return action.run(context, { ...body, origin, followsVerdict });
}

function failure(error: unknown, action: unknown): { status: number; body: Answer } {
  const fail = (status: number, message: string) => ({
    status,
    body: { response: 'fail', message },
  });
  if (error instanceof BadCall) return fail(error.status, error.message);
  if (error instanceof Refusal)
    return fail(
      HTTP_REFUSALS.includes(error.code) ? REFUSAL_STATUS[error.code].http : 200,
      error.message,
    );
  logFailure('api', error, { action: String(action) });
  return fail(500, SERVER_FAILURE);
}

const headersFor = (origin: string | null) => ({
  'Cache-Control': 'private, no-store',
  Vary: 'Origin',
  ...(origin && {
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Methods': 'GET, POST',
    'Access-Control-Allow-Headers': 'Authorization, Content-Type',
    'Access-Control-Max-Age': '3600',
  }),
});

/** Answers `/api?action=…` as the previous server did. */
export async function handleLegacyCall(visitor: Context, request: LegacyRequest) {
  const allowed: string[] = visitor.settings.legacyApi.allowedOrigins;
  const origin = allowed.find((each) => each === request.headers.origin) ?? null;
  const headers = headersFor(origin);
  if (request.method === 'OPTIONS') return { status: 204, headers, body: {} };
  try {
    return { status: 200, headers, body: await answer(visitor, request, origin) };
  } catch (error) {
    return { headers, ...failure(error, request.query.action) };
  }
}
