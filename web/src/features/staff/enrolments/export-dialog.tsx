import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ExportFormat } from '@cobijo/domain/shared/tables/columns';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { counted } from '@/lib/counted';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { useExport } from '@/shared/exports/use-export';
import { useActivity } from '@/shared/staff/use-activity';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Checkbox } from '@/ui/form/checkbox';
import { RadioCards } from '@/ui/form/radio-cards';
import { Muted } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

const FORMATS = [
  { value: 'csv', label: 'CSV', description: 'Con punto y coma, para el Excel de Argentina.' },
  { value: 'xlsx', label: 'Excel (.xlsx)', description: 'Se abre igual en cualquier computadora.' },
] as const;

const holders = (count: number) => counted(count, 'titular', 'titulares');

interface GraceOfferProps {
  count: number;
  isAdded: boolean;
  onChange: (isAdded: boolean) => void;
}

function GraceOffer({ count, isAdded, onChange }: GraceOfferProps) {
  if (count === 0) return <Muted>No hay titulares en período de gracia.</Muted>;
  const verb = `${isAdded ? 'Se suma' : 'Queda'}${count === 1 ? '' : 'n'}${isAdded ? '' : ' afuera'}`;
  return (
    <Notice
      title={`${verb} ${holders(count)} en período de gracia`}
      action={
        <Checkbox label="Incluir a quienes están en gracia" checked={isAdded} onChange={onChange} />
      }
    >
      Su vencimiento ya pasó, pero todavía tienen cobertura.
    </Notice>
  );
}

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const today = useToday();
  const activity = useActivity();
  const active = useLiveCount(queries.membersActiveOn(today), activity);
  const inGrace = useLiveCount(queries.membersInGraceOn(today), activity);
  const [addsGrace, setAddsGrace] = useState(false);
  const [addsFamily, setAddsFamily] = useState(false);
  const [format, setFormat] = useState<ExportFormat>('csv');
  const { start, jobDialog } = useExport(onClose);
  const { run, isRunning, refusal } = useAction(async () => {
    const scope = addsGrace ? 'covered' : 'active';
    const rows = await start({ table: 'enrolments', params: { scope, addsFamily }, format });
    if (rows === null) return;
    toast('Nómina descargada', 'success');
    onClose();
  });
  if (jobDialog) return jobDialog;
  return (
    <Dialog
      title="Exportar nómina"
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            Cancelar
          </Button>
          <Button icon={Download} busy={isRunning} onClick={() => run()}>
            {isRunning ? 'Generando...' : 'Generar'}
          </Button>
        </>
      }
    >
      <LiveView live={active}>
        {(count) => (
          <>
            <p>
              Al {formatDay(today)} hay <strong>{holders(count)} al día</strong>: con cobertura y
              sin que haya pasado su vencimiento.
            </p>
            <LiveView live={inGrace}>
              {(late) => <GraceOffer count={late} isAdded={addsGrace} onChange={setAddsGrace} />}
            </LiveView>
          </>
        )}
      </LiveView>
      <Checkbox
        label="Sumar una fila por cada familiar con cobertura"
        checked={addsFamily}
        onChange={setAddsFamily}
      />
      <RadioCards
        name="format"
        label="Formato"
        value={format}
        onChange={setFormat}
        options={FORMATS}
      />
      <Muted small>Tiene datos personales, y la descarga queda registrada en la auditoría.</Muted>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Dialog>
  );
}
