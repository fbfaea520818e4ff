import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { dropSession } from '@/lib/session/credentials';
import { useAction } from '@/lib/use-action';
import { Button, ButtonLink } from '@/ui/button';
import { MessagePanel } from '@/ui/message-panel';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import styles from './auth.module.css';

const Outcome = ({ email }: { email: string | null }) =>
  email ? (
    <MessagePanel
      illustration="done"
      title="Su correo cambió"
      action={<ButtonLink to={paths.account}>Iniciar sesión</ButtonLink>}
    >
      Desde ahora ingrese con <strong className={styles.address}>{email}</strong> y su contraseña de
      siempre.
    </MessagePanel>
  ) : (
    <MessagePanel
      illustration="lost"
      title="Este enlace ya no sirve"
      action={<ButtonLink to={paths.signInDetails}>Pedir otro enlace</ButtonLink>}
    >
      Venció, o después se pidió otro correo o se cambió la contraseña.
    </MessagePanel>
  );

/** It waits for a click, because mail scanners open links. */
export function ConfirmEmailChangePage() {
  const token = useSearchParams()[0].get('oobCode') ?? '';
  const [email, setEmail] = useState<string | null>();
  const focusRef = useFocusOnChange<HTMLDivElement>(email);
  const { run, isRunning, refusal } = useAction(async () => {
    const changed = await callOperation('confirmEmailChange', { token });
    if (changed) await dropSession();
    setEmail(changed?.email ?? null);
  });
  const confirm = (
    <>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      <Button busy={isRunning} onClick={() => run()}>
        Usar este correo
      </Button>
    </>
  );
  return (
    <Page title="Cambio de correo" width="narrow">
      <div ref={focusRef}>
        {email === undefined ? (
          <MessagePanel illustration="review" title="Confirme su correo nuevo" action={confirm}>
            La dirección a la que llegó este enlace pasará a ser la de su cuenta. Por seguridad,
            deberá iniciar sesión de nuevo.
          </MessagePanel>
        ) : (
          <Outcome email={email} />
        )}
      </div>
    </Page>
  );
}
