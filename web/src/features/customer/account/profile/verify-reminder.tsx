import { MailQuestion } from 'lucide-react';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { isAddressVerified } from '@/lib/session/mailed-links';
import { useMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { useAddressFlag } from '@/shared/mail/use-address-flag';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

/** Auth has nothing to listen to, so it is asked again whenever the user comes back to the tab. */
function useIsUnverified(): boolean {
  const [isUnverified, setUnverified] = useState(false);
  useEffect(() => {
    const check = () => {
      isAddressVerified().then(
        (isVerified) => setUnverified(isVerified === false),
        // Offline, the last answer stands.
        () => null,
      );
    };
    check();
    window.addEventListener('focus', check);
    return () => window.removeEventListener('focus', check);
  }, []);
  return isUnverified;
}

export function VerifyReminder() {
  const member = useMember();
  // A new link would be held back, and the account already says how to fix the address.
  const isFlagged = !!useAddressFlag(member);
  const isUnverified = useIsUnverified();
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('resendVerification', {});
    toast('Le enviamos un enlace nuevo', 'success');
  });
  if (!isUnverified || isFlagged) return null;
  return (
    <Card title="Confirme su correo" icon={MailQuestion} tone="soft">
      <Muted small>
        Abra el enlace que enviamos a {member.email}. Así sabremos que nuestros avisos le llegan.
      </Muted>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      <Cluster>
        <Button variant="secondary" size="sm" busy={isRunning} onClick={() => run()}>
          Reenviar el enlace
        </Button>
      </Cluster>
    </Card>
  );
}
