import { randomUUID } from 'node:crypto';
import { DEMO_PASSWORD } from '@cobijo/dev/demo/accounts';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import type { Login } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import type { StaffRole } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import type { Caller } from '@cobijo/functions/platform/context';
import { recordsIn } from './records';

/** The link of the invitation that waits for an address, made as its e-mail would make it. */
export async function invitationLink(stage: Stage, to: string) {
  const queued = { to, 'content.template': 'staff-invitation' };
  const [mail] = await recordsIn(stage, collections.mail, queued);
  const url = mail && (await writeLetter(stage.context('system'), mail))?.button?.url;
  if (!url) throw new Error(`No invitation waits for ${to}`);
  return { url, token: new URL(url).searchParams.get('oobCode')! };
}

export async function invite(
  stage: Stage,
  by: Caller,
  roles: StaffRole[],
  email = sampleEmail('equipo'),
) {
  await stage.call(by, 'inviteStaff', { requestId: randomUUID(), email, roles });
  return { email, ...(await invitationLink(stage, email)) };
}

/** Someone who was invited and has accepted. */
export async function invitedStaff(stage: Stage, by: Caller, roles: StaffRole[]): Promise<Login> {
  const { token } = await invite(stage, by, roles);
  const login = await stage.call('visitor', 'acceptInvitation', { token, password: DEMO_PASSWORD });
  return { ...login!, password: DEMO_PASSWORD };
}
