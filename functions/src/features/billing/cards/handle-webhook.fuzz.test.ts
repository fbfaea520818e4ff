import { createHmac } from 'node:crypto';
import { fuzzing, soupOf, withSlip } from '@cobijo/domain/testing/fuzz';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import type { Context } from '../../../platform/context';
import { handleWebhook } from './handle-webhook';

vi.mock('../../../platform/log');

const SECRET = 'a-key-for-this-test';
const context = { secret: () => SECRET } as unknown as Context;

/** Of a kind that is only acknowledged, so the status tells whether the signature passed. */
async function statusFor(id: unknown, requestId: string, signature?: string | string[]) {
  const headers = { 'x-request-id': requestId, 'x-signature': signature };
  const query = { 'data.id': id, type: 'merchant_order' };
  return (await handleWebhook(context, { method: 'POST', query, headers })).status;
}

const signed = fc
  .record({
    id: fc.stringMatching(/^[a-z\d]{1,32}$/),
    requestId: fc.uuid(),
    ts: fc.oneof(fc.nat(), fc.maxSafeNat()),
  })
  .map((parts) => {
    const manifest = `id:${parts.id};request-id:${parts.requestId};ts:${parts.ts};`;
    return { ...parts, hash: createHmac('sha256', SECRET).update(manifest).digest('hex') };
  });

it('passes a true signature in any order and spacing, and for no other id or time', async () => {
  await fc.assert(
    fc.asyncProperty(
      signed,
      fc.constantFrom(',', ', '),
      async ({ id, requestId, ts, hash }, gap) => {
        const header = `ts=${ts}${gap}v1=${hash}`;
        expect(await statusFor(id, requestId, header)).toBe(200);
        expect(await statusFor(id.toUpperCase(), requestId, `v1=${hash}${gap}ts=${ts}`)).toBe(200);
        expect(await statusFor(`${id}0`, requestId, header)).toBe(401);
        expect(await statusFor(id, `${requestId}0`, header)).toBe(401);
        expect(await statusFor(id, requestId, `ts=${ts}0,v1=${hash}`)).toBe(401);
      },
    ),
    fuzzing(2),
  );
});

it('refuses a signature with one slip in it', async () => {
  const slipped = signed.chain((parts) =>
    withSlip(fc.constant(parts.hash), '0f,=ñ')
      .filter((hash) => hash !== parts.hash)
      .map((hash) => ({ ...parts, hash })),
  );
  await fc.assert(
    fc.asyncProperty(slipped, async ({ id, requestId, ts, hash }) => {
      expect(await statusFor(id, requestId, `ts=${ts},v1=${hash}`)).toBe(401);
    }),
    fuzzing(2),
  );
});

it('answers 401 to any other header, and never throws', async () => {
  const text = soupOf('ts=', 'v1=', 'v2=', ',', '=', ' ', '__proto__', 'f'.repeat(64));
  const header = fc.oneof(text, fc.array(text), fc.constant(undefined));
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(text, fc.jsonValue()),
      text,
      header,
      async (id, requestId, signature) => {
        expect(await statusFor(id, requestId, signature)).toBe(401);
      },
    ),
    fuzzing(),
  );
});
