import { transferRoutes } from '@cobijo/domain/billing/transfers/downloads';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useId, useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { FileButton } from '@/shared/files/file-button';
import { CorrectDayDialog } from '@/shared/staff/correct-day-dialog';
import { Permitted } from '@/shared/staff/permitted';
import { Button } from '@/ui/button';
import { EmailAddress } from '@/ui/email-address';
import { ReviewForm, type ReviewFormProps } from './review-form';
import { TransferRemarks } from './transfer-remarks';
import styles from './transfers.module.css';

export const HEADINGS = [
  'Titular',
  'Importe',
  'Ref. bancaria',
  'Archivos',
  'Fecha de pago y estado',
];

const LINK_LOOK = { variant: 'ghost', size: 'sm', className: styles.action } as const;

function CorrectDayButton({ transfer }: { transfer: Transfer }) {
  // As it was when the dialog opened, so that another admin's correction is not overwritten.
  const [opened, setOpened] = useState<Transfer | null>(null);
  return (
    <>
      <Button {...LINK_LOOK} onClick={() => setOpened(transfer)}>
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

function Files({ transfer }: { transfer: Transfer }) {
  const { id, memberId, declarationId, receipt, status, holdReason } = transfer;
  return (
    <div className={styles.actions}>
      {receipt ? (
        <FileButton route={transferRoutes.transferReceipt(id)} mode="view" {...LINK_LOOK}>
          Comprobante
        </FileButton>
      ) : (
        <p className={styles.detail}>Sin comprobante</p>
      )}
      {declarationId && (
        <Permitted to="health.review">
          <FileButton
            route={declarationRoutes.declaration(memberId, declarationId)}
            mode="view"
            {...LINK_LOOK}
          >
            Declaración
          </FileButton>
        </Permitted>
      )}
      {status === 'aprobada' && !holdReason && <CorrectDayButton transfer={transfer} />}
    </div>
  );
}

/** A group of two rows: the transfer, and beneath it any remarks. */
export function TransferRow(props: ReviewFormProps) {
  const { transfer } = props;
  const { holder } = transfer;
  const nameId = useId();
  return (
    <tbody
      className={styles.transfer}
      data-transfer={transfer.id}
      data-status={transfer.status}
      aria-labelledby={nameId}
    >
      <tr>
        <th scope="row">
          <Link id={nameId} to={paths.adminMember(transfer.memberId)}>
            {holder.name}
          </Link>
          <p className={styles.detail}>
            <EmailAddress>{holder.email}</EmailAddress>
          </p>
          <p className={styles.detail}>
            {[formatCuil(holder.cuil) || 'Sin CUIL', holder.referenceCode]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </th>
        <td>
          <p className={styles.amount}>{formatMoney(transfer.amount)}</p>
          <p className={styles.detail}>{planLabel(transfer.plan)}</p>
        </td>
        <td>
          <p className={styles.reference}>{transfer.bankReference}</p>
          <p className={styles.detail}>Informada {formatInstant(transfer.reportedAt)}</p>
        </td>
        <td className={styles.wide}>
          <Files transfer={transfer} />
        </td>
        <td className={styles.wide}>
          <ReviewForm key={transfer.revision} {...props} />
        </td>
      </tr>
      <tr className={styles.remarks}>
        <td colSpan={HEADINGS.length}>
          <TransferRemarks transfer={transfer} />
        </td>
      </tr>
    </tbody>
  );
}
