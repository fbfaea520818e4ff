import { TEMPLATE_NAMES } from '@cobijo/domain/registry/mail/names';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { Send } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from './mail.module.css';

async function resend(mailId: string) {
  const { status } = await callOperation('resendMail', { mailId });
  if (status === 'sent') toast('Correo enviado', 'success');
  else if (status === 'skipped') toast('No se envió: lo que decía ya no es cierto');
  else toast('El envío volvió a fallar', 'danger');
}

export function MailRow({ mail }: { mail: Mail }) {
  const { run, isRunning, refusal } = useAction(resend);
  const name = TEMPLATE_NAMES[mail.content.template];
  const next = mail.nextAttemptAt ? formatInstant(mail.nextAttemptAt) : 'Solo si lo reenvía';
  return (
    <article className={styles.mail} aria-label={`${name} para ${mail.to}`}>
      <Cluster justify="between">
        <div>
          <h2>{name}</h2>
          <Muted small>{mail.to}</Muted>
        </div>
        {mail.status === 'failed' ? (
          <Badge tone="danger">{mail.undelivered ? 'No llegó' : 'No enviado'}</Badge>
        ) : (
          <Badge tone="warning">Reintentando</Badge>
        )}
      </Cluster>
      <DescriptionList
        layout="grid"
        items={[
          { term: 'Creado', value: formatInstant(mail.queuedAt) },
          { term: 'Intentos', value: mail.attempts },
          { term: 'Próximo intento', value: mail.leasedUntil ? 'En curso' : next },
        ]}
      />
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      <div className={styles.cause}>
        <p>
          <strong>Causa:</strong> {mail.lastError}
        </p>
        <Button
          variant="secondary"
          size="sm"
          icon={Send}
          busy={isRunning}
          onClick={() => run(mail.id)}
        >
          Reenviar
        </Button>
      </div>
    </article>
  );
}
