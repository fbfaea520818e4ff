import { useSession } from '@/lib/session/session';

export function useOwnId(): string {
  const session = useSession();
  return session.status === 'signed-in' ? session.uid : '';
}
