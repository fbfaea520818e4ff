import { Refusal } from '@cobijo/domain/shared/refusal';
import { HOLDER_HEADER } from '@cobijo/domain/shared/site-routes';
import type { Request } from 'firebase-functions/https';
import { actingFor } from '../../platform/access';
import { contextFor } from '../../platform/context';
import { bearerOf, REFUSAL_STATUS, SERVER_FAILURE } from '../../platform/http';
import { logFailure } from '../../platform/log';
import { connect } from '../../platform/services';
import { asBuffer } from '../../platform/files/bucket';
import type { Download } from '../../platform/files/download';
import { findDownload } from './find-download';

interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

function reply(status: number, { contentType, bytes, fileName, publicFor }: Download): Reply {
  const headers = {
    'Content-Type': contentType,
    'Cache-Control': publicFor === undefined ? 'private, no-store' : `public, max-age=${publicFor}`,
    'X-Content-Type-Options': 'nosniff',
    ...(fileName && { 'Content-Disposition': `attachment; filename="${fileName}"` }),
  };
  return { status, headers, body: asBuffer(bytes) };
}

const problem = (status: number, message: string) =>
  reply(status, {
    contentType: 'application/json',
    bytes: Buffer.from(JSON.stringify({ message })),
  });

export async function handleDownload(request: Request): Promise<Reply> {
  if (!['GET', 'HEAD'].includes(request.method))
    return problem(405, 'Esta dirección solo admite descargas.');
  try {
    const services = connect();
    const arrived = await contextFor(services, await bearerOf(services, request));
    const context = await actingFor(arrived, request.get(HOLDER_HEADER));
    return reply(200, await findDownload(context, request.path));
  } catch (error) {
    if (error instanceof Refusal) return problem(REFUSAL_STATUS[error.code].http, error.message);
    logFailure('download', error);
    return problem(500, SERVER_FAILURE);
  }
}
