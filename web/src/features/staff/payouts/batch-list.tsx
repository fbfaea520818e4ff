import { payoutRoutes } from '@cobijo/domain/billing/payouts/downloads';
import { linesIn, totalOfLines } from '@cobijo/domain/billing/payouts/filing';
import type { BatchLine, PayoutBatch } from '@cobijo/domain/billing/payouts/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Files } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { counted } from '@/lib/counted';
import { useLiveList } from '@/lib/live/use-live-list';
import { FileButton } from '@/shared/files/file-button';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { FormDialog } from '@/ui/form/form-dialog';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { MarkManyDialog } from './mark-many-dialog';
import styles from './payouts.module.css';
import { CONFIRMED } from './review-dialogs';
import { BATCH_PARAMETER } from './searches';

const PAGE_SIZE = 10;

const STATES = [
  { state: 'sent', tone: 'warning', names: ['sin confirmar', 'sin confirmar'] },
  { state: 'paid', tone: 'success', names: ['pagado', 'pagados'] },
  { state: 'bounced', tone: 'danger', names: ['devuelto por el banco', 'devueltos por el banco'] },
  { state: 'released', tone: 'neutral', names: ['quitado', 'quitados'] },
] as const;

const ReleaseBatchDialog = ({
  batch,
  sent,
  onClose,
}: {
  batch: PayoutBatch;
  sent: BatchLine[];
  onClose: () => void;
}) => (
  <FormDialog
    title={`Desarmar el lote ${batch.code}`}
    initialValues={{ isConfirmed: false }}
    schema={CONFIRMED}
    submitLabel="Desarmar el lote"
    isDestructive
    onSubmit={() => callOperation('releasePayoutBatch', { batchId: batch.id })}
    successMessage="Sus pagos pueden ir en otro archivo"
    onClose={onClose}
  >
    <p>
      Sus pagos sin confirmar vuelven a estar disponibles para otro archivo. Esto no detiene nada en
      el banco: borre el archivo que descargó.
    </p>
    <CheckboxField
      name="isConfirmed"
      label={`Comprobé que el banco no transfirió estos ${formatMoney(totalOfLines(sent))}, ni lo hará.`}
    />
  </FormDialog>
);

function BatchRow({ batch }: { batch: PayoutBatch }) {
  const [dialog, setDialog] = useState<'mark' | 'release' | null>(null);
  const { id, code, createdOn, lines } = batch;
  const sent = linesIn(batch, 'sent');
  const close = () => setDialog(null);
  const download = { mode: 'download', size: 'sm', variant: 'ghost' } as const;
  return (
    <li className={styles.row} aria-label={`Lote ${code}`}>
      <Stack gap={1}>
        <Cluster gap={2}>
          <strong className={styles.amount}>{formatMoney(totalOfLines(lines))}</strong>
          {STATES.map(({ state, tone, names: [one, many] }) => {
            const count = linesIn(batch, state).length;
            return (
              count > 0 && (
                <Badge key={state} tone={tone}>
                  {counted(count, one, many)}
                </Badge>
              )
            );
          })}
        </Cluster>
        <Muted small>
          <Link to={{ search: `?${BATCH_PARAMETER}=${id}` }}>Lote {code}</Link> · armado el{' '}
          {formatDay(createdOn)}
        </Muted>
      </Stack>
      {sent.length > 0 && (
        <>
          <Stack gap={1}>
            <Muted small>
              Este archivo ya se descargó. Bájelo de nuevo solo si el banco no lo tiene.
            </Muted>
            <Cluster gap={1}>
              <FileButton {...download} route={payoutRoutes.paymentFile(id, 'xlsx')}>
                Excel
              </FileButton>
              <FileButton {...download} route={payoutRoutes.paymentFile(id, 'csv')}>
                CSV
              </FileButton>
            </Cluster>
          </Stack>
          <div className={styles.buttons}>
            <Button size="sm" onClick={() => setDialog('mark')}>
              El banco lo pagó
            </Button>
            <Button size="sm" variant="ghost" onClick={() => setDialog('release')}>
              Desarmar
            </Button>
          </div>
        </>
      )}
      {dialog === 'mark' && <MarkManyDialog payouts={sent} areFiled onClose={close} />}
      {dialog === 'release' && <ReleaseBatchDialog batch={batch} sent={sent} onClose={close} />}
    </li>
  );
}

export const BatchList = () => (
  <LiveView live={useLiveList(queries.payoutBatches(), PAGE_SIZE)}>
    {(page) => (
      <Stack gap={3}>
        {page.rows.length === 0 ? (
          <EmptyState title="Todavía no se armó ningún lote" icon={Files}>
            Elija pagos en Por pagar y arme un archivo para el banco.
          </EmptyState>
        ) : (
          <ul className={styles.list} aria-label="Lotes">
            {page.rows.map((batch) => (
              <BatchRow key={batch.id} batch={batch} />
            ))}
          </ul>
        )}
        <Pager page={page} />
      </Stack>
    )}
  </LiveView>
);
