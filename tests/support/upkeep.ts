import type { Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { test as base } from 'vitest';
import { recordsIn } from './records';
import { privateSandbox, type PrivateSandbox } from './sandbox';

/** `world` is a private sandbox on 2037-01-31, whose clock runs every job. */
export const test = base.extend<{ world: PrivateSandbox }>({
  world: async ({ onTestFinished }, use) => {
    const world = await privateSandbox();
    onTestFinished(() => world.close());
    await use(world);
  },
});

/** Oldest first, as `month issuedOn` lines. */
export async function certificatesOf({ stage, uid }: Customer) {
  const certificates = await recordsIn(stage, collections.certificates(uid));
  return certificates.map(({ month, issuedOn }) => `${month} ${issuedOn}`).sort();
}

/** Gives a function that tells which messages the customer has had since it was last asked. */
export async function watchInbox(world: PrivateSandbox, { email }: Customer) {
  const all = async () => (await world.inbox()).filter(({ to }) => to === email);
  let seen = (await all()).length;
  return async () => {
    const fresh = (await all()).slice(seen);
    seen += fresh.length;
    return fresh;
  };
}

export const subjectsOf = (messages: { subject: string }[]) =>
  messages.map(({ subject }) => subject).sort();
