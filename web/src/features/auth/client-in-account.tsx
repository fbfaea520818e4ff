import { isAtMostASlip } from '@cobijo/domain/people/members/identity';
import { fullName } from '@cobijo/domain/people/members/records';
import type { ProposedClient } from '@cobijo/domain/producers/proposals/records';
import { collections } from '@cobijo/domain/registry/collections';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useMember, useOwnMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';

interface ClientInAccountProps {
  token: string;
  client: ProposedClient;
}

function LinkIfClient({ id, token, client }: ClientInAccountProps & { id: string }) {
  const person = dataOf(useLiveRecord(collections.members.doc(id)));
  if (!person || !isAtMostASlip(client, person)) return null;
  const address = routeFor(id, `${paths.proposal}?oobCode=${encodeURIComponent(token)}`);
  return (
    <Notice
      tone="success"
      title={`${fullName(person)} ya está en su cuenta`}
      action={<ButtonLink to={address}>Seguir con {person.firstName}</ButtonLink>}
    >
      No hace falta cargar sus datos de nuevo.
    </Notice>
  );
}

/** A login may hold several people, and the proposal be for one who is not on screen. */
export function ClientInAccount(props: ClientInAccountProps) {
  const [onScreen, own] = [useMember(), useOwnMember()];
  return [own.id, ...(own.caresFor ?? [])]
    .filter((id) => id !== onScreen.id)
    .map((id) => <LinkIfClient key={id} id={id} {...props} />);
}
