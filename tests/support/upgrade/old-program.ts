import { randomUUID } from 'node:crypto';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationName } from '@cobijo/domain/registry/operations';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import type { Caller, Context } from '@cobijo/functions/platform/context';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { recordsIn } from '../records';

const IS_WORD_OR_DAY = /^([a-z]{1,14}(-[a-z]+)*|\d|\d{4}-\d\d(-\d\d)?|)$/;

/** An answer as a program would use it: ids, times and sentences differ each time, so they are masked. */
function outlineOf(value: unknown): unknown {
  if (typeof value === 'string') return IS_WORD_OR_DAY.test(value) ? value : 'TEXT';
  if (Array.isArray(value)) return value.map(outlineOf);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(fields.map(([name, each]) => [name, outlineOf(each)]));
}

/** What a program reads in a file. Later columns and fields may be added to it. */
function contentsOf(contentType: string, bytes: Uint8Array) {
  const text = Buffer.from(bytes).toString();
  if (contentType.includes('json')) return { fields: keyed(Object.keys(JSON.parse(text)), true) };
  if (!contentType.includes('csv')) return { startsWith: /^\W*[A-Z]+/.exec(text)?.[0].slice(-3) };
  const [headings = '', ...rows] = text.trim().split('\r\n');
  return { columns: Object.fromEntries(headings.split(';').entries()), rows: rows.length };
}

const keyed = (names: string[], value: unknown) =>
  Object.fromEntries(names.map((name) => [name, value]));

/** Calls the product as a program outside it would, and notes each answer under what was asked. */
export class OldProgram {
  readonly answers: Record<string, unknown[]> = {};

  constructor(readonly stage: Stage) {}

  async call<Name extends OperationName>(
    caller: Caller,
    name: Name,
    input: object = {},
    overrides: Partial<Context> = {},
  ) {
    return this.note(name, await runOperation(this.stage.context(caller, overrides), name, input));
  }

  /** `pattern` is the address as the release's interface lists it. */
  async download(caller: Caller, pattern: string, ...ids: string[]) {
    const address = ids.reduce((filled, id) => filled.replace(':id', id), pattern);
    const { contentType, bytes } = await findDownload(this.stage.context(caller), address);
    (this.answers[pattern] ??= []).push({ contentType, ...contentsOf(contentType, bytes) });
  }

  note<Answer>(asked: string, answer: Answer): Answer {
    (this.answers[asked] ??= []).push(outlineOf(answer));
    return answer;
  }

  /** Whoever signs in with `mailbox`@example.com. */
  async login(mailbox: string) {
    return { uid: (await this.stage.services.auth.getUserByEmail(`${mailbox}@example.com`)).uid };
  }

  async member(mailbox: string) {
    const email = `${mailbox}@example.com`;
    return (await recordsIn(this.stage, collections.members, { email }))[0]!;
  }

  async upload({ uid }: { uid: string }, bytes: Uint8Array) {
    const uploadId = randomUUID();
    const context = this.stage.context('system');
    await writeFile(context, `uploads/${uid}/${uploadId}`, bytes, 'application/pdf');
    return uploadId;
  }
}
