import type {
  OperationInput,
  OperationName,
  OperationResult,
} from '@cobijo/domain/registry/operations';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { FunctionsError, httpsCallable } from 'firebase/functions';
import { actingFor } from './acting-for';
import { connectionFailure, serverFailure } from './failures';
import { functions } from './firebase/functions';

type RefusalDetails = Pick<Refusal, 'code' | 'message' | 'fields'>;

const isRefusal = (details: unknown): details is RefusalDetails =>
  typeof details === 'object' && details !== null && 'code' in details && 'message' in details;

function explain(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (!(error instanceof FunctionsError)) return connectionFailure();
  const { details, code, message } = error;
  if (isRefusal(details)) return new Refusal(details.code, details.message, details.fields);
  // The SDK words a request that got no answer as a bare, lower-case "internal".
  const gotNoAnswer = code === 'functions/deadline-exceeded' || message.startsWith('internal');
  return gotNoAnswer ? connectionFailure() : serverFailure();
}

/**
 * Runs an operation on the server. It only ever throws a `Refusal`, and is safe to repeat.
 * It does not load Auth, so a screen that may have a user calls `callOperation` instead.
 */
export async function sendOperation<Name extends OperationName>(
  name: Name,
  input: OperationInput<Name>,
): Promise<OperationResult<Name>> {
  const holderId = actingFor();
  const call = httpsCallable<unknown, OperationResult<Name>>(functions, 'operations');
  try {
    if (import.meta.env.VITE_APP_CHECK) await (await import('./firebase/app-check')).passAppCheck();
    // The SDK would send an undefined field as null, which the schemas refuse.
    const { data } = await call(JSON.parse(JSON.stringify({ name, input, holderId })));
    return data;
  } catch (error) {
    throw explain(error);
  }
}
