import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { isReportedLate } from '@cobijo/domain/billing/orders/payment-day';
import { transferRoutes } from '@cobijo/domain/billing/transfers/downloads';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { daysBetween } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useId, useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { FileButton } from '@/shared/files/file-button';
import { CorrectDayDialog } from '@/shared/staff/correct-day-dialog';
import { Permitted } from '@/shared/staff/permitted';
import rowStyles from '@/shared/staff/review-row.module.css';
import { Button } from '@/ui/button';
import { cx } from '@/ui/cx';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ReviewForm, type ReviewFormProps } from './review-form';
import styles from './transfers.module.css';

const FILE_LOOK = { mode: 'view', variant: 'secondary', size: 'sm' } as const;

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

function CorrectDayButton({ transfer }: { transfer: Transfer }) {
  // As it was when the dialog opened, so that another admin's correction is not overwritten.
  const [opened, setOpened] = useState<Transfer | null>(null);
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpened(transfer)}>
        Corregir fecha
      </Button>
      {opened && (
        <CorrectDayDialog
          payment={{ ...opened, id: paymentIdOf(opened) }}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

export function TransferRow(props: ReviewFormProps) {
  const { transfer } = props;
  const { holder, declarationId } = transfer;
  const nameId = useId();
  return (
    <article
      className={cx(rowStyles.row, styles.transfer)}
      data-status={transfer.status}
      aria-labelledby={nameId}
    >
      <Stack gap={3}>
        <div className={rowStyles.heading}>
          <div>
            <h2 id={nameId}>
              <Link to={paths.adminMember(transfer.memberId)}>{holder.name}</Link>
            </h2>
            <Muted small>{holder.email}</Muted>
          </div>
          <div>
            <p className={rowStyles.amount}>{formatMoney(transfer.amount)}</p>
            <Muted small>{planLabel(transfer.plan)}</Muted>
          </div>
        </div>
        <DescriptionList
          layout="grid"
          items={[
            { term: 'Código del cliente', value: holder.referenceCode },
            { term: 'Ref. bancaria', value: transfer.bankReference },
            { term: 'CUIL', value: formatCuil(holder.cuil) || 'Sin informar' },
            { term: 'Informada', value: formatInstant(transfer.reportedAt) },
          ]}
        />
        <Remarks transfer={transfer} />
        <LegacyRemarks transfer={transfer} />
        <Cluster gap={2}>
          {declarationId && (
            <Permitted to="health.review">
              <FileButton
                route={declarationRoutes.declaration(transfer.memberId, declarationId)}
                {...FILE_LOOK}
              >
                Declaración
              </FileButton>
            </Permitted>
          )}
          {transfer.receipt ? (
            <FileButton route={transferRoutes.transferReceipt(transfer.id)} {...FILE_LOOK}>
              Comprobante
            </FileButton>
          ) : (
            <Muted small>Sin comprobante</Muted>
          )}
          {transfer.status === 'aprobada' && !transfer.holdReason && (
            <CorrectDayButton transfer={transfer} />
          )}
        </Cluster>
      </Stack>
      <ReviewForm key={transfer.revision} {...props} />
    </article>
  );
}
