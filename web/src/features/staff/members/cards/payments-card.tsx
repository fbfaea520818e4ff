import { dayCorrectionProblem } from '@cobijo/domain/billing/corrections/day-correction';
import { notesOn } from '@cobijo/domain/billing/cards/entry-notes';
import type { EntryWithRefunds } from '@cobijo/domain/billing/ledger/partial-refunds';
import {
  describeMethod,
  reversalIdOf,
  type LedgerEntry,
} from '@cobijo/domain/billing/ledger/records';
import { reversalNameOf } from '@cobijo/domain/billing/ledger/reversal-name';
import { receiptRoutes } from '@cobijo/domain/billing/receipts/downloads';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMay } from '@/lib/session/use-may';
import { useLedgerWithRefunds } from '@/shared/billing/use-ledger';
import { FileButton } from '@/shared/files/file-button';
import { CorrectDayDialog } from '@/shared/staff/correct-day-dialog';
import { Permitted } from '@/shared/staff/permitted';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { AnnulPaymentDialog } from '../actions/annul-payment-dialog';
import { DialogButton } from '../actions/dialog-button';
import { RecordPaymentDialog } from '../actions/record-payment-dialog';
import { Row, PagedRows } from './paged-rows';

/** Each row also reads its reversal. */
const PAYMENTS_PER_PAGE = 8;
const LOOK = { variant: 'ghost', size: 'sm' } as const;

interface PaymentActionsProps {
  entry: LedgerEntry;
  onAnnul: () => void;
  /** Absent when the payment's day is not an admin's to correct. */
  onCorrect?: () => void;
}

function PaymentActions({ entry, onAnnul, onCorrect }: PaymentActionsProps) {
  // Its reversal may be on another page.
  const reversal = dataOf(useLiveRecord(collections.ledger.doc(reversalIdOf(entry.id))));
  const mayChange = useMay('money.manage') && !reversal;
  const day = formatDay(entry.paidOn);
  return (
    <>
      <FileButton
        {...LOOK}
        route={receiptRoutes.paymentReceipt(entry.id)}
        mode="download"
        aria-label={`Comprobante del ${day}`}
      >
        Comprobante
      </FileButton>
      {reversal?.kind === 'reversal' && (
        <Badge>{reversal.correctedTo ? 'Corregido' : 'Anulado'}</Badge>
      )}
      {mayChange && onCorrect && (
        <Button {...LOOK} aria-label={`Corregir fecha del pago del ${day}`} onClick={onCorrect}>
          Corregir fecha
        </Button>
      )}
      {mayChange && (
        <Button {...LOOK} aria-label={`Anular el pago del ${day}`} onClick={onAnnul}>
          Anular
        </Button>
      )}
    </>
  );
}

function detailOf(entry: EntryWithRefunds) {
  const { paidOn, periods, collectedBy } = entry;
  const [period] = periods;
  return [
    formatDay(paidOn),
    describeMethod(entry),
    collectedBy && `Recibo ${collectedBy.receiptNumber}`,
    period && planLabel(period),
    periods.length > 1 && `${periods.length} cuotas`,
    ...notesOn(entry),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function PaymentsCard({ member }: { member: Member }) {
  const ledger = useLedgerWithRefunds(member.id, PAYMENTS_PER_PAGE);
  // Kept here because the reversal can push its row off the page before the answer arrives.
  const [annulling, setAnnulling] = useState<LedgerEntry | null>(null);
  const [correcting, setCorrecting] = useState<LedgerEntry | null>(null);
  return (
    <Card
      title="Pagos"
      action={
        <Permitted to="money.manage">
          <DialogButton
            label="Registrar un pago"
            dialog={(close) => <RecordPaymentDialog member={member} onClose={close} />}
          />
        </Permitted>
      }
    >
      <PagedRows live={ledger} empty="Todavía no tiene pagos acreditados.">
        {(entry) => (
          <Row title={formatMoney(entry.amount)} detail={detailOf(entry)}>
            {entry.kind === 'reversal' && <Badge tone="warning">{reversalNameOf(entry)}</Badge>}
            {entry.kind === 'payment' && (
              <PaymentActions
                entry={entry}
                onAnnul={() => setAnnulling(entry)}
                onCorrect={
                  dayCorrectionProblem(entry, member.terms.length)
                    ? undefined
                    : () => setCorrecting(entry)
                }
              />
            )}
          </Row>
        )}
      </PagedRows>
      {annulling && (
        <AnnulPaymentDialog
          payment={annulling}
          hasClaims={!!member.claims?.length}
          onClose={() => setAnnulling(null)}
        />
      )}
      {correcting && <CorrectDayDialog payment={correcting} onClose={() => setCorrecting(null)} />}
    </Card>
  );
}
