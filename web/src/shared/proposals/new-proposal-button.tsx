import { proposalSchemas } from '@cobijo/domain/producers/proposals/operations';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form/form-dialog';
import { ProposalFields } from './proposal-fields';
import { SendDialog } from './send-dialog';

const BLANK = {
  firstName: '',
  lastName: '',
  birthDate: '',
  cuil: '',
  gender: '',
  phone: '',
  email: '',
  address: '',
  city: '',
  planId: '',
  note: '',
};

/** Takes the client's details, and goes straight on to the ways of sending the link. */
export function NewProposalButton({ producerName }: { producerName?: string }) {
  const schema = proposalSchemas.createProposal(useToday());
  const [isOpen, setOpen] = useState(false);
  const [madeId, setMadeId] = useState<string | null>(null);
  return (
    <>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        Nueva propuesta
      </Button>
      {isOpen && (
        <FormDialog
          title="Nueva propuesta"
          size="lg"
          initialValues={{ ...BLANK, requestId: crypto.randomUUID() }}
          schema={schema}
          submitLabel="Crear propuesta"
          onSubmit={(values) => callOperation('createProposal', parseInput(schema, values))}
          onSuccess={({ proposalId }) => setMadeId(proposalId)}
          onClose={() => setOpen(false)}
        >
          <ProposalFields />
        </FormDialog>
      )}
      {madeId && (
        <SendDialog
          proposalId={madeId}
          producerName={producerName}
          onClose={() => setMadeId(null)}
        />
      )}
    </>
  );
}
