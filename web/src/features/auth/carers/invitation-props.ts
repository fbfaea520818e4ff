import type { OpenedInvitation } from '@cobijo/domain/people/carers/operations';

export interface InvitationProps extends OpenedInvitation {
  code: string;
  onDead: () => void;
}
