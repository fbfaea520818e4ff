import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { CheckCheck } from 'lucide-react';
import { counted } from '@/lib/counted';
import { Button } from '@/ui/button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import type { Entry } from './entries';
import { LineList } from './line-list';
import type { ApprovalReport, useEntries } from './use-entries';

const lineOf = ({ line, credit }: Entry, cause: string) => ({ line, cause, text: credit.text });

function Report({ done, failures }: ApprovalReport) {
  const held = done.filter(({ match }) => match.isHeld);
  const linked = done.filter(({ match }) => match.outcome === 'linked').length;
  const approved = done.length - linked - held.length;
  return (
    <>
      {approved + linked > 0 && (
        <Notice tone="success">
          {approved > 0 && `${counted(approved, 'pago aprobado', 'pagos aprobados')}. `}
          {linked > 0 &&
            `${counted(linked, 'movimiento vinculado', 'movimientos vinculados')}, sin acreditar nada.`}
        </Notice>
      )}
      {held.length > 0 && (
        <Notice
          tone="warning"
          title={counted(held.length, 'pago quedó retenido', 'pagos quedaron retenidos')}
        >
          <LineList lines={held.map((entry) => lineOf(entry, entry.match.reason))} />
        </Notice>
      )}
      {failures.length > 0 && (
        <Notice
          tone="danger"
          title={counted(failures.length, 'movimiento no se aprobó', 'movimientos no se aprobaron')}
        >
          <LineList lines={failures.map(({ entry, cause }) => lineOf(entry, cause))} />
        </Notice>
      )}
    </>
  );
}

function Offer({ automatic, onApprove }: { automatic: Entry[]; onApprove: () => void }) {
  const certain = automatic.filter(({ match }) => match.verdict === 'certain');
  const links = automatic.length - certain.length;
  const linking = counted(links, 'movimiento', 'movimientos');
  if (automatic.length === 0) return <Muted>No hay coincidencias seguras por aprobar.</Muted>;
  return (
    <Cluster>
      <Button icon={CheckCheck} onClick={onApprove}>
        {certain.length > 0
          ? `Aprobar ${counted(certain.length, 'coincidencia segura', 'coincidencias seguras')}`
          : `Vincular ${linking}`}
      </Button>
      <Muted small>
        {certain.length > 0 &&
          `Acredita ${formatMoney(sumOf(certain.map(({ credit }) => credit.amount)))}. `}
        {links > 0 && `Vincula ${linking} a lo ya aprobado a mano, sin acreditarlo de nuevo.`}
      </Muted>
    </Cluster>
  );
}

/** The one click, its progress and what came of it. */
export function BulkApproval({ automatic, approval, report }: ReturnType<typeof useEntries>) {
  if (approval.isRunning && report) {
    const handled = report.done.length + report.failures.length;
    return (
      <ProgressBar
        label={`Aprobando: ${handled} de ${report.total}. No cierre esta página.`}
        value={handled / report.total}
      />
    );
  }
  return (
    <Stack gap={3}>
      {report && <Report {...report} />}
      {approval.refusal && (
        <Notice tone="danger" title="La aprobación se interrumpió">
          {approval.refusal.message} Puede repetirla: nada se acredita dos veces.
        </Notice>
      )}
      <Offer automatic={automatic} onApprove={() => approval.run()} />
    </Stack>
  );
}
