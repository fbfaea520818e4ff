import { enrolmentRoutes } from '@cobijo/domain/insurer/enrolments/downloads';
import {
  MAX_EXPORT_ROWS,
  TOO_MANY_ROWS,
  type ExportFormat,
} from '@cobijo/domain/insurer/enrolments/export-options';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { counted, formatCount } from '@/lib/counted';
import { downloadFile } from '@/lib/files/download-file';
import { dataOf } from '@/lib/live/live';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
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
  const rows = (dataOf(active) ?? 0) + (addsGrace ? (dataOf(inGrace) ?? 0) : 0);
  const { run, isRunning, refusal } = useAction(async () => {
    const scope = addsGrace ? 'covered' : 'active';
    await downloadFile(
      addsFamily
        ? enrolmentRoutes.enrolmentsWith(scope, format, 'family')
        : enrolmentRoutes.enrolments(scope, format),
    );
    toast('Nómina descargada', 'success');
    onClose();
  });
  const problem = rows > MAX_EXPORT_ROWS ? TOO_MANY_ROWS : refusal?.message;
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
      <Muted small>
        Hasta {formatCount(MAX_EXPORT_ROWS)} personas por archivo. Tiene datos personales, y la
        descarga queda registrada en la auditoría.
      </Muted>
      {problem && <Notice tone="danger">{problem}</Notice>}
    </Dialog>
  );
}
