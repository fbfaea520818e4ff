import { adviceIfTheirs } from '@cobijo/domain/billing/transfers/anonymous-advice';
import { referenceShownToMember } from '@cobijo/domain/billing/transfers/shown-reference';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMember } from '@/lib/session/session';
import { Notice } from '@/ui/notice';

function ReportLine({ transferId }: { transferId: string }) {
  const transfer = dataOf(useLiveRecord(collections.transfers.doc(transferId)));
  if (!transfer) return null;
  const reference = referenceShownToMember(transfer);
  return (
    <p>
      <strong>{formatMoney(transfer.amount)}</strong> del {formatDay(transfer.claimedPaidOn)}
      {reference && `, referencia ${reference}`}. {adviceIfTheirs(transfer)}
    </p>
  );
}

/** Transfers reported with only the member's e-mail. Only the member knows whether they are true. */
export function AnonymousReportsNotice() {
  const { anonymousTransferIds: ids = [] } = useMember();
  if (ids.length === 0) return null;
  const title = ids.length === 1 ? 'una transferencia informada' : 'transferencias informadas';
  return (
    <Notice title={`Estamos revisando ${title} con su correo, sin iniciar sesión`}>
      {ids.map((id) => (
        <ReportLine key={id} transferId={id} />
      ))}
      <p>Si no fue usted, ignore este aviso: puede pagar como siempre.</p>
    </Notice>
  );
}
