import type { Request } from 'firebase-functions/https';
import { expect, it } from 'vitest';
import { addressOf } from './http';
import type { Services } from './services';

const addressFor = (forwarded: string, sandboxUrl: string | null = null) =>
  addressOf({ sandboxUrl } as Services, { get: () => forwarded } as unknown as Request);

it('counts the address that the front end saw, whatever the caller put before it', () => {
  expect(addressFor('203.0.113.7')).toBe('203.0.113.7');
  expect(addressFor('198.51.100.1, 198.51.100.2, 203.0.113.7')).toBe('203.0.113.7');
});

it('ignores the header on the emulators, which have no front end', () => {
  expect(addressFor('198.51.100.1', 'http://127.0.0.1:5055')).toBe('loopback');
});
