import { paths } from '@/lib/paths';
import { confirmAddress } from '@/lib/session/mailed-links';
import { useMailedLink } from '@/lib/use-mailed-link';
import { ButtonLink } from '@/ui/button';
import { LiveView } from '@/ui/live-view';
import { MessagePanel } from '@/ui/message-panel';
import { Page } from '@/ui/page';

export function VerifyAddressPage() {
  const { outcome } = useMailedLink(confirmAddress);
  const toAccount = <ButtonLink to={paths.account}>Ir a mi cuenta</ButtonLink>;
  return (
    <Page title="Confirmación del correo" width="narrow">
      <LiveView live={outcome}>
        {(isConfirmed) =>
          isConfirmed ? (
            <MessagePanel illustration="done" title="Su correo quedó confirmado" action={toAccount}>
              Gracias. Allí recibirá nuestros comprobantes y avisos.
            </MessagePanel>
          ) : (
            <MessagePanel illustration="lost" title="Este enlace ya no sirve" action={toAccount}>
              Venció o ya se usó. Si todavía falta confirmar su correo, en su cuenta verá un botón
              para pedir otro.
            </MessagePanel>
          )
        }
      </LiveView>
    </Page>
  );
}
