import type { ComponentProps, ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { Whose } from '@/ui/account-owner';
import { Button, ButtonLink } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { MessagePanel } from '@/ui/message-panel';
import { Notice } from '@/ui/notice';
import { Spinner } from '@/ui/spinner';
import styles from './result.module.css';
import type { PaymentSync } from './use-payment-sync';

interface ResultProps extends Pick<ComponentProps<typeof MessagePanel>, 'illustration' | 'title'> {
  text: ReactNode;
  actions: ReactNode;
  children?: ReactNode;
}

export const Result = ({ text, actions, children, ...panel }: ResultProps) => (
  <div className={styles.result}>
    <MessagePanel {...panel}>{text}</MessagePanel>
    {children}
    <div className={styles.actions}>{actions}</div>
  </div>
);

export const ContinueLink = () => (
  <ButtonLink to={paths.account} size="lg">
    Continuar
  </ButtonLink>
);

export const AccountLink = () => (
  <ButtonLink to={paths.account} variant="ghost">
    <Whose own="Ir a mi cuenta" other="Ir a la cuenta de" />
  </ButtonLink>
);

/** Shows that we are asking Mercado Pago, and hands the asking over once the tries run out. */
export function SyncProgress({ sync }: { sync: PaymentSync }) {
  if (!sync.hasGivenUp) {
    return (
      <Cluster justify="center" gap={2}>
        <Spinner />
        <Muted>Consultando a Mercado Pago...</Muted>
      </Cluster>
    );
  }
  return (
    <>
      <div role="status">
        <Notice tone="warning">
          {sync.refusal?.message ?? 'Mercado Pago todavía no lo confirmó.'} Puede cerrar esta
          página: seguimos consultando y, si se acredita, le avisamos por correo.
        </Notice>
      </div>
      <Button busy={sync.isRunning} onClick={() => sync.run()}>
        Consultar de nuevo
      </Button>
    </>
  );
}
