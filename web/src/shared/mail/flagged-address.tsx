import type { AddressFlag } from '@cobijo/domain/registry/mail/records';
import { UNDELIVERED_TEXTS } from '@cobijo/domain/registry/mail/undelivered';
import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ReactNode } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useMay } from '@/lib/session/use-may';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Cluster, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from './flagged-address.module.css';
import { useAddressFlag } from './use-address-flag';

/** What staff see of an address that our mail does not reach. `children` are further actions. */
export function FlaggedAddress({ flag, children }: { flag: AddressFlag; children?: ReactNode }) {
  const mayRestore = useMay('mail.manage');
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('restoreAddress', { accountId: flag.id });
    toast('Dirección reactivada. Enviaremos lo pendiente en un minuto', 'success');
  });
  return (
    <Notice
      tone="warning"
      title={<span className={styles.address}>Los correos no llegan a {flag.email}</span>}
      action={
        mayRestore && (
          <Cluster>
            <Button variant="secondary" size="sm" busy={isRunning} onClick={() => run()}>
              Ya funciona
            </Button>
            {children}
          </Cluster>
        )
      }
    >
      <Stack gap={2}>
        <p>
          {UNDELIVERED_TEXTS[flag.cause]} No le escribimos desde el {formatDay(dayOf(flag.since))}.{' '}
          {flag.owner === 'member'
            ? 'Hable con el titular para cambiar la dirección o reactivarla.'
            : 'Hable con el productor para reactivarla, o para que Dirección la cambie en su ficha.'}
        </p>
        {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      </Stack>
    </Notice>
  );
}

/** For a member's or a producer's file. It shows nothing while their address works. */
export function AccountAddressFlag({ account }: { account: { id: string; email: string } }) {
  const flag = useAddressFlag(account);
  return flag && <FlaggedAddress flag={flag} />;
}
