import { fullName } from '@cobijo/domain/people/members/records';
import { producerSchemas } from '@cobijo/domain/producers/operations';
import type { Producer } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import { useState } from 'react';
import { counted, formatCount } from '@/lib/counted';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { ExportButton } from '@/shared/exports/export-button';
import styles from '@/shared/producers/producers.module.css';
import { useActivity } from '@/shared/staff/use-activity';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { SelectField, TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Cluster, Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import type { ProducerDialogProps } from './producer-dialogs';
import { usePortfolioMove, type MoveOrder } from './use-portfolio-move';

const MAX_PRODUCERS = 1000;
const NOBODY = { value: '0', label: 'Sin productor: los atiende la empresa' };
const SMALL = { variant: 'secondary', size: 'sm' } as const;

function MoveDialog(props: ProducerDialogProps & { start: (order: MoveOrder) => Promise<void> }) {
  const { producer, start, onClose } = props;
  const approved = useLiveList(queries.approvedProducers(), MAX_PRODUCERS);
  return (
    <FormDialog
      title={`Traspasar la cartera de ${fullName(producer)}`}
      initialValues={{ producerId: producer.id, producerDni: '', note: '' }}
      schema={producerSchemas.movePortfolio()}
      submitLabel="Traspasar"
      isDestructive
      onSubmit={start}
      onClose={onClose}
    >
      <p>
        Deja de ver a sus asegurados y conserva las comisiones de los pagos ya hechos. Los próximos
        son de quien recibe la cartera.
      </p>
      <LiveView live={approved}>
        {({ rows }) => (
          <SelectField
            name="producerDni"
            label="Nuevo productor"
            placeholder="Elija un productor"
            options={[
              ...rows
                .filter(({ id }) => id !== producer.id)
                .map(({ dni, firstName, lastName }) => ({
                  value: dni,
                  label: `${lastName}, ${firstName} (DNI ${dni})`,
                })),
              NOBODY,
            ]}
          />
        )}
      </LiveView>
      <TextAreaField name="note" label="Motivo" rows={2} hint="Queda en la auditoría." />
    </FormDialog>
  );
}

export function PortfolioCard({ producer }: { producer: Producer }) {
  const { id: producerId, move } = producer;
  const [isOpen, setOpen] = useState(false);
  const moving = usePortfolioMove();
  const clients = useLiveCount(queries.insuredOf(producerId), useActivity());
  const left = (moving.isRunning ? moving.remaining : null) ?? dataOf(clients) ?? move?.total ?? 0;
  const moved = Math.max(0, (move?.total ?? 0) - left);
  const resume = () =>
    move && moving.resume({ producerId, producerDni: move.toDni || NOBODY.value, note: move.note });
  return (
    <Card title="Cartera">
      <LiveView live={clients}>
        {() => <p className={styles.figure}>{counted(left, 'cliente', 'clientes')}</p>}
      </LiveView>
      {move && (
        <>
          <ProgressBar
            label={`Traspaso a ${move.toName ?? 'la empresa'}: ${formatCount(moved)} de ${formatCount(move.total)}`}
            value={moved / move.total}
          />
          <Muted small>
            {moving.isRunning
              ? 'Deje esta página abierta. Si se interrumpe, puede continuar desde donde quedó.'
              : 'El traspaso no terminó. Los que faltan siguen con este productor.'}
          </Muted>
        </>
      )}
      {moving.refusal && <Notice tone="danger">{moving.refusal.message}</Notice>}
      <Cluster gap={2}>
        {move && (
          <Button size="sm" onClick={moving.isRunning ? moving.pause : resume}>
            {moving.isRunning ? 'Pausar el traspaso' : 'Continuar el traspaso'}
          </Button>
        )}
        <ButtonLink {...SMALL} to={`${paths.adminUsers}?cartera=${producerId}`}>
          Ver los titulares
        </ButtonLink>
        <ExportButton {...SMALL} request={{ table: 'portfolio', params: { producerId } }}>
          Exportar
        </ExportButton>
        <Button {...SMALL} disabled={left === 0 || moving.isRunning} onClick={() => setOpen(true)}>
          Traspasar la cartera
        </Button>
      </Cluster>
      {isOpen && (
        <MoveDialog producer={producer} start={moving.start} onClose={() => setOpen(false)} />
      )}
    </Card>
  );
}
