import type { Context } from '../platform/context';
import { BadCall, readBody } from './read-body';

export interface LegacyRequest {
  method: string;
  query: Record<string, unknown>;
  headers: { authorization?: string; origin?: string; 'content-type'?: string };
  rawBody?: Buffer;
}

export async function handleLegacyCall(_visitor: Context, request: LegacyRequest) {
  await readBody(request.headers['content-type'], request.rawBody);
  const { status, message } = new BadCall(400, 'La acción no existe.');
  return { status, headers: {}, body: { response: 'fail', message } };
}
