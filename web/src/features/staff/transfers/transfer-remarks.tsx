import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { isReportedLate } from '@cobijo/domain/billing/orders/payment-day';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { daysBetween } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';

function Remarks({ transfer }: { transfer: Transfer }) {
  const { status, claimedPaidOn, reportedOn, holdReason, rejectionReason, twinPaidOn } = transfer;
  if (holdReason) {
    return (
      <Notice tone="warning">
        <strong>Retenida, sin acreditar.</strong> {HOLD_REASONS[holdReason]}.{' '}
        <Link to={paths.adminHeld}>Ver en pagos retenidos</Link>
      </Notice>
    );
  }
  if (status === 'rechazada') return <Notice>Motivo del rechazo: {rejectionReason}</Notice>;
  if (status === 'pendiente' && twinPaidOn) {
    return (
      <Notice tone="warning">
        Ya tiene acreditado un pago igual del <strong>{formatDay(twinPaidOn)}</strong>. Apruebe esta
        solo si el banco muestra dos ingresos, y confirme su fecha.
      </Notice>
    );
  }
  if (status === 'aprobada' || !isReportedLate(claimedPaidOn, reportedOn)) return null;
  return (
    <Notice tone="warning">
      El cliente indicó el {formatDay(claimedPaidOn)},{' '}
      <strong>{daysBetween(claimedPaidOn, reportedOn)} días antes del aviso</strong>. Confirme la
      fecha en el banco: el pago cuenta desde ese día.
    </Notice>
  );
}

function LegacyRemarks({ transfer }: { transfer: Transfer }) {
  const { status, expectedAmount, isAnonymous, declarationId } = transfer;
  if (transfer.isReferenceReused) {
    return (
      <Notice tone="warning">
        <strong>Su referencia ya se había usado en otro pago.</strong> Se aprobó desde el sitio
        anterior. Si el banco no muestra dos ingresos, deshaga la aprobación.
      </Notice>
    );
  }
  if (status !== 'pendiente' || !isAnonymous) return null;
  return (
    <>
      {expectedAmount !== undefined && (
        <Notice tone="warning">
          <strong>El monto no coincide con ningún precio:</strong> correspondían{' '}
          {formatMoney(expectedAmount)}. Si la aprueba, el dinero queda en pagos retenidos hasta que
          lo acredite o lo devuelva.
        </Notice>
      )}
      <Muted small>
        Informada desde el sitio anterior, sin iniciar sesión.
        {!declarationId && ' No trae declaración jurada.'}
      </Muted>
    </>
  );
}

/** What an admin should know before giving a verdict. For most transfers it draws nothing. */
export const TransferRemarks = ({ transfer }: { transfer: Transfer }) => (
  <>
    <Remarks transfer={transfer} />
    <LegacyRemarks transfer={transfer} />
  </>
);
