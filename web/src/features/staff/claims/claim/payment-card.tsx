import { describeInstalment, describePayee } from '@cobijo/domain/cover/claims/describe-payment';
import { reviewerMay } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { RecordPayeeDialog, ReviewPayeeDialog } from './payee-dialogs';

export function PaymentCard({ claim, member }: { claim: Claim; member: Member }) {
  const [dialog, setDialog] = useState<'approve' | 'refuse' | 'record' | null>(null);
  const { payee, instalments } = claim;
  const may = reviewerMay(claim);
  const close = () => setDialog(null);
  if (!may.setPayee && instalments.length === 0) return null;
  return (
    <Card title="Cobro">
      {instalments.length > 0 && (
        <Stack as="ul" gap={3}>
          {instalments.map((instalment) => (
            <li key={instalment.part}>
              <strong>{formatMoney(instalment.amount)}</strong>
              <Muted small>{describeInstalment(instalment)}</Muted>
            </li>
          ))}
        </Stack>
      )}
      {payee && (
        <DescriptionList items={describePayee(payee).map(([term, value]) => ({ term, value }))} />
      )}
      {may.setPayee && !payee && <Muted>Todavía no hay una cuenta para el cobro.</Muted>}
      {may.setPayee && (
        <Cluster gap={2}>
          {may.reviewPayee && (
            <>
              <Button size="sm" onClick={() => setDialog('approve')}>
                Aprobar la cuenta
              </Button>
              <Button variant="secondary" size="sm" onClick={() => setDialog('refuse')}>
                No aprobar
              </Button>
            </>
          )}
          <Button variant="ghost" size="sm" onClick={() => setDialog('record')}>
            {payee ? 'Cargar otra cuenta' : 'Cargar una cuenta'}
          </Button>
        </Cluster>
      )}
      {dialog === 'record' && <RecordPayeeDialog claim={claim} member={member} onClose={close} />}
      {payee && (dialog === 'approve' || dialog === 'refuse') && (
        <ReviewPayeeDialog
          claimId={claim.id}
          payee={payee}
          isApproved={dialog === 'approve'}
          onClose={close}
        />
      )}
    </Card>
  );
}
