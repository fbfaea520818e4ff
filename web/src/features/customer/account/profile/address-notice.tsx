import { callFor } from '@/lib/acting-for';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useOwnMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import styles from '@/shared/mail/flagged-address.module.css';
import { useAddressFlag } from '@/shared/mail/use-address-flag';
import { Button, ButtonLink } from '@/ui/button';
import { Cluster, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

const CAUSES = {
  bounce: { text: 'rechazó nuestros mensajes', fix: 'Mi correo ya funciona' },
  spam: { text: 'marcó un mensaje nuestro como no deseado', fix: 'Quiero recibirlos' },
};

/** About the user's own address, where the notices of everyone in their care go too. */
export function AddressNotice() {
  const flag = useAddressFlag(useOwnMember());
  const { run, isRunning, refusal } = useAction(async () => {
    await callFor(undefined, () => callOperation('restoreOwnAddress', {}));
    toast('Listo. En unos minutos le enviamos lo pendiente', 'success');
  });
  if (!flag) return null;
  const { text, fix } = CAUSES[flag.cause];
  return (
    <Notice
      tone="warning"
      title="Nuestros correos no le llegan"
      action={
        <Cluster>
          <ButtonLink to={paths.signInDetails} variant="secondary" size="sm">
            Cambiar mi correo
          </ButtonLink>
          <Button variant="secondary" size="sm" busy={isRunning} onClick={() => run()}>
            {fix}
          </Button>
        </Cluster>
      }
    >
      <Stack gap={2}>
        <p>
          La casilla <strong className={styles.address}>{flag.email}</strong> {text}, así que no
          recibe sus comprobantes ni los avisos de vencimiento. Cuando lo resuelva, le enviaremos
          los que sigan vigentes.
        </p>
        {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      </Stack>
    </Notice>
  );
}
