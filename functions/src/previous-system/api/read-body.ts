import { Busboy } from '@fastify/busboy';

export interface SentFile {
  name: string;
  bytes: Buffer;
}

export interface Body {
  /** Exactly as sent. */
  fields: Record<string, string>;
  files: SentFile[];
}

/** A call that is wrong as HTTP, whatever it asks for. */
export class BadCall extends Error {
  constructor(
    readonly status: 400 | 405 | 410 | 413,
    message: string,
  ) {
    super(message);
  }
}

const MAX_PARTS = 100;

const unreadable = () =>
  new BadCall(400, 'No pudimos leer los datos enviados. Envíelos como formulario o como JSON.');

function readMultipart(contentType: string, raw: Buffer): Promise<Body> {
  return new Promise((resolve, reject) => {
    const fields = new Map<string, string>();
    const files: { name: string; chunks: Buffer[] }[] = [];
    const parser = new Busboy({
      headers: { 'content-type': contentType },
      limits: { parts: MAX_PARTS },
    });
    parser.on('field', (name, value) => fields.set(name, value));
    parser.on('file', (_field, stream, name: string | undefined) => {
      const chunks: Buffer[] = [];
      files.push({ name: name ?? '', chunks });
      stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
    });
    parser.on('partsLimit', () => reject(new Error('Too many parts')));
    parser.on('error', reject);
    parser.on('finish', () =>
      resolve({
        fields: Object.fromEntries(fields),
        files: files.map(({ name, chunks }) => ({ name, bytes: Buffer.concat(chunks) })),
      }),
    );
    parser.end(raw);
  });
}

/** Gives each value as a form would have sent it. */
function readJson(text: string): Body['fields'] {
  const sent: unknown = JSON.parse(text);
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) throw unreadable();
  return Object.fromEntries(
    Object.entries(sent)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

async function parse(contentType: string, raw: Buffer): Promise<Body> {
  if (/^multipart\/form-data/i.test(contentType)) return readMultipart(contentType, raw);
  const text = raw.toString();
  // `fetch` labels a JSON string as plain text unless it is told otherwise.
  const isForm = /^application\/x-www-form-urlencoded/i.test(contentType) && !/^\s*\{/.test(text);
  return {
    fields: isForm ? Object.fromEntries(new URLSearchParams(text)) : readJson(text),
    files: [],
  };
}

/** Reads a multipart, URL-encoded or JSON body. */
export async function readBody(contentType = '', raw?: Buffer): Promise<Body> {
  if (!raw?.length) return { fields: {}, files: [] };
  return parse(contentType, raw).catch(() => {
    throw unreadable();
  });
}
