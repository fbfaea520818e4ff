import { Refusal, type RefusalCode } from '@cobijo/domain/shared/refusal';
import type { FunctionsErrorCode, Request } from 'firebase-functions/https';
import { callerOfToken, type Caller } from './context';
import type { Services } from './services';

export const SERVER_FAILURE = 'Error en el servidor, inténtelo más tarde.';

export const REFUSAL_STATUS: Record<RefusalCode, { callable: FunctionsErrorCode; http: number }> = {
  invalid: { callable: 'invalid-argument', http: 400 },
  'signed-out': { callable: 'unauthenticated', http: 401 },
  forbidden: { callable: 'permission-denied', http: 403 },
  'not-found': { callable: 'not-found', http: 404 },
  conflict: { callable: 'failed-precondition', http: 409 },
  'email-taken': { callable: 'already-exists', http: 409 },
  'too-frequent': { callable: 'resource-exhausted', http: 429 },
  unavailable: { callable: 'unavailable', http: 503 },
};

/**
 * Google's front end adds the address that it saw to the end of `X-Forwarded-For`; anything before
 * that is the caller's own claim. The emulators have no front end, so there the header is ignored.
 */
export function addressOf(services: Services, request: Request): string {
  if (services.sandboxUrl) return 'loopback';
  return request.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? 'unknown';
}

export async function bearerOf(services: Services, request: Request): Promise<Caller> {
  const token = /^Bearer (.+)$/i.exec(request.get('authorization') ?? '')?.[1];
  if (!token) return 'visitor';
  try {
    return callerOfToken(await services.auth.verifyIdToken(token));
  } catch {
    throw new Refusal('signed-out', 'Su sesión venció. Vuelva a iniciar sesión.');
  }
}
