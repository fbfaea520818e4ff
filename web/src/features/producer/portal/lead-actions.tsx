import { fullName } from '@cobijo/domain/people/members/records';
import type { Lead } from '@cobijo/domain/producers/leads/lead';
import { callOperation } from '@/lib/call-operation';
import { LeadMessageButton } from '@/shared/proposals/lead-item';
import { NoteButton } from '@/shared/proposals/note-button';
import { useProducer } from './use-producer';

interface LeadActionsProps {
  memberId: string;
  lead: Lead;
  /** Null while it loads, when saving would overwrite it unseen. */
  note: string | null;
  hasMessage?: boolean;
}

export function LeadActions({ memberId, lead, note, hasMessage = true }: LeadActionsProps) {
  const producer = useProducer();
  return (
    <>
      {hasMessage && <LeadMessageButton lead={lead} producerName={fullName(producer)} />}
      {note !== null && (
        <NoteButton
          name={lead.name}
          note={note}
          onSave={(text) => callOperation('noteLead', { memberId, note: text })}
        />
      )}
    </>
  );
}
