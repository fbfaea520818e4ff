import { leadOfProposal } from '@cobijo/domain/producers/leads/lead';
import type { Proposal } from '@cobijo/domain/producers/proposals/records';
import { QrCode, RefreshCw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { Button, IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/form/form-dialog';
import { LeadItem, LeadMessageButton } from './lead-item';
import styles from './leads.module.css';
import { NoteButton } from './note-button';
import { SendDialog } from './send-dialog';

interface ProposalItemProps {
  /** One that has not been accepted. */
  proposal: Proposal;
  producerName?: string;
}

export function ProposalItem({ proposal, producerName }: ProposalItemProps) {
  const { id: proposalId, name, note } = proposal;
  const lead = leadOfProposal(proposal, useToday());
  const [dialog, setDialog] = useState<'send' | 'withdraw' | null>(null);
  const close = () => setDialog(null);
  const isExpired = lead.step === 'expired';
  const sendLabel = isExpired ? 'Renovar' : 'Enviar';
  return (
    <LeadItem lead={lead} note={note}>
      <LeadMessageButton lead={lead} proposal={proposal} producerName={producerName} />
      {proposal.client && (
        <>
          <Button
            variant="ghost"
            size="sm"
            icon={isExpired ? RefreshCw : QrCode}
            aria-label={`${sendLabel} la propuesta de ${name}`}
            onClick={() => setDialog('send')}
          >
            {sendLabel}
          </Button>
          <NoteButton
            name={name}
            note={note}
            onSave={(text) => callOperation('noteProposal', { proposalId, note: text })}
          />
        </>
      )}
      <div className={styles.withdraw}>
        <IconButton
          icon={Trash2}
          label={`Retirar la propuesta de ${name}`}
          onClick={() => setDialog('withdraw')}
        />
      </div>
      {dialog === 'send' && (
        <SendDialog proposalId={proposalId} producerName={producerName} onClose={close} />
      )}
      {dialog === 'withdraw' && (
        <FormDialog
          title="Retirar la propuesta"
          initialValues={{ proposalId }}
          submitLabel="Retirar"
          isDestructive
          onSubmit={(values) => callOperation('withdrawProposal', values)}
          successMessage="Propuesta retirada"
          onClose={close}
        >
          <p>El enlace deja de servir, y borramos los datos de {name}. No se puede deshacer.</p>
        </FormDialog>
      )}
    </LeadItem>
  );
}
