import { NOTICE_SUBJECTS } from '@cobijo/domain/billing/cards/notice-retries';
import type { Notice as ProviderNotice } from '@cobijo/domain/billing/cards/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useAction } from '@/lib/use-action';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form/form-dialog';
import { Cluster, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

/** The next ones appear as these are settled. */
const SHOWN = 3;

function NoticeSetAside({ notice }: { notice: ProviderNotice }) {
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('settleNotice', { noticeId: notice.id, action: 'retry' });
    toast('Aviso resuelto');
  });
  const [isDismissing, setDismissing] = useState(false);
  const subject = `${NOTICE_SUBJECTS[notice.kind]} n.º ${notice.resourceId}`;
  return (
    <Notice
      tone="warning"
      title={`${subject}: no pudimos aplicar su aviso`}
      action={
        <Cluster gap={2}>
          <Button variant="secondary" size="sm" busy={isRunning} onClick={() => run()}>
            Reintentar
          </Button>
          <Button variant="ghost" size="sm" onClick={() => setDismissing(true)}>
            Descartar
          </Button>
        </Cluster>
      }
    >
      <Stack gap={2}>
        <p>
          Llegó el {formatInstant(notice.receivedAt)} y ya no se reintenta solo. Antes de
          descartarlo, compruebe en Mercado Pago que no es dinero de un titular.
        </p>
        {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      </Stack>
      {isDismissing && (
        <FormDialog
          title="¿Descartar este aviso?"
          initialValues={{}}
          submitLabel="Descartar el aviso"
          isDestructive
          successMessage="Aviso descartado"
          onSubmit={() => callOperation('settleNotice', { noticeId: notice.id, action: 'dismiss' })}
          onClose={() => setDismissing(false)}
        >
          <p>
            {subject}. El aviso sale de la cola sin aplicarse, y no se puede recuperar. Descártelo
            solo si comprobó en Mercado Pago que no es dinero de un titular.
          </p>
        </FormDialog>
      )}
    </Notice>
  );
}

/** Mercado Pago's notices that the job has given up on. */
export function NoticesSetAside() {
  const notices = dataOf(useWorkList('notice', queries.noticesSetAside(), SHOWN))?.rows ?? [];
  return notices.map((notice) => <NoticeSetAside key={notice.id} notice={notice} />);
}
