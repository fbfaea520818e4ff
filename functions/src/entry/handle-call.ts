import { Refusal } from '@cobijo/domain/shared/refusal';
import { HttpsError, type CallableRequest } from 'firebase-functions/https';
import { callerOfToken, contextFor } from '../platform/context';
import { addressOf, REFUSAL_STATUS, SERVER_FAILURE } from '../platform/http';
import { logFailure } from '../platform/log';
import { connect } from '../platform/services';
import { isOperationName, runOperation } from './run-operation';

const MAX_CALL_KILOBYTES = 256;

/**
 * Takes `{ name, input }`, and from a carer `holderId` too. A refusal's code, message and fields
 * travel as the error's details.
 */
export async function handleCall({
  data,
  auth,
  rawRequest,
}: CallableRequest<unknown>): Promise<unknown> {
  const { name, input = {}, holderId } = (data ?? {}) as Record<string, unknown>;
  try {
    if (rawRequest.rawBody.length > MAX_CALL_KILOBYTES * 1024) {
      throw new Refusal(
        'invalid',
        `Los datos enviados superan el límite de ${MAX_CALL_KILOBYTES} kB.`,
      );
    }
    if (!isOperationName(name)) throw new Refusal('not-found', 'La operación no existe.');
    const services = connect();
    const caller = auth ? callerOfToken(auth.token) : 'visitor';
    return await runOperation(
      await contextFor(services, caller, addressOf(services, rawRequest)),
      name,
      input,
      holderId,
    );
  } catch (error) {
    if (error instanceof Refusal) {
      const { code, message, fields } = error;
      throw new HttpsError(REFUSAL_STATUS[code].callable, message, { code, message, fields });
    }
    logFailure(String(name), error);
    throw new HttpsError('internal', SERVER_FAILURE);
  }
}
