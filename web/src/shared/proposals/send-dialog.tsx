import { leadOfProposal } from '@cobijo/domain/producers/leads/lead';
import {
  isLive,
  MAILS_PER_PROPOSAL,
  PROPOSAL_DAYS,
} from '@cobijo/domain/producers/proposals/proposal';
import type { Proposal } from '@cobijo/domain/producers/proposals/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { keptLinkOf } from '@cobijo/domain/shared/site-routes';
import { Mail, RefreshCw } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { useRef } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import styles from '@/shared/producers/producers.module.css';
import { Button } from '@/ui/button';
import { CopyButton } from '@/ui/copy-button';
import { Dialog } from '@/ui/dialog';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { LeadMessageButton } from './lead-item';

function MailButton({ proposal, email }: { proposal: Proposal; email: string }) {
  // Kept until it works, so that a retry after a lost answer sends nothing twice.
  const requestId = useRef<string>(null);
  const mail = useAction(async () => {
    requestId.current ??= crypto.randomUUID();
    await callOperation('mailProposal', { proposalId: proposal.id, requestId: requestId.current });
    requestId.current = null;
    toast('Propuesta enviada por correo', 'success');
  });
  return (
    <Stack gap={2}>
      <Button variant="secondary" block icon={Mail} busy={mail.isRunning} onClick={mail.run}>
        Enviar por correo
      </Button>
      <Muted small>
        A {email}. Envíos: {proposal.mailIds.length} de {MAILS_PER_PROPOSAL}.
      </Muted>
      {mail.refusal && <Notice tone="danger">{mail.refusal.message}</Notice>}
    </Stack>
  );
}

function RenewButton({ proposal, isExpired }: { proposal: Proposal; isExpired: boolean }) {
  const renew = useAction(async () => {
    await callOperation('renewProposal', { proposalId: proposal.id, revision: proposal.revision });
    toast('Enlace nuevo listo. El anterior ya no sirve', 'success');
  });
  return (
    <>
      <Button
        variant={isExpired ? 'primary' : 'ghost'}
        size={isExpired ? 'md' : 'sm'}
        icon={RefreshCw}
        busy={renew.isRunning}
        onClick={renew.run}
      >
        Renovar el enlace
      </Button>
      {renew.refusal && <Notice tone="danger">{renew.refusal.message}</Notice>}
    </>
  );
}

function Ways({ proposal, producerName }: { proposal: Proposal; producerName?: string }) {
  const today = useToday();
  const { client, name, validThrough, status } = proposal;
  if (!client) {
    return status === 'accepted' ? (
      <Notice tone="success">El cliente aceptó la propuesta, y sigue desde su cuenta.</Notice>
    ) : (
      <Notice>El cliente respondió que no le interesa.</Notice>
    );
  }
  if (!isLive(proposal, today)) {
    return (
      <>
        <p>
          El enlace de {name} sirvió hasta el {formatDay(validThrough)}. Uno nuevo dura{' '}
          {PROPOSAL_DAYS} días.
        </p>
        <RenewButton proposal={proposal} isExpired />
      </>
    );
  }
  const url = window.location.origin + keptLinkOf(paths.proposal, proposal);
  return (
    <>
      <p>
        El enlace muestra los datos de <strong>{name}</strong>, así que no lo comparta con nadie
        más. Sirve para una sola cuenta, hasta el {formatDay(validThrough)}.
      </p>
      <LeadMessageButton
        lead={leadOfProposal(proposal, today)}
        proposal={proposal}
        producerName={producerName}
        look={{ block: true }}
      />
      {client.email && <MailButton proposal={proposal} email={client.email} />}
      <div className={styles.share}>
        <Muted small>Si está con usted, puede escanear este código con su teléfono.</Muted>
        <QRCodeSVG value={url} size={200} marginSize={4} aria-label="Código QR de la propuesta" />
        <p className={styles.address} translate="no">
          {url}
        </p>
        <Cluster gap={1} justify="center">
          <CopyButton text={url} label="el enlace de la propuesta" />
          <RenewButton proposal={proposal} isExpired={false} />
        </Cluster>
      </div>
    </>
  );
}

interface SendDialogProps {
  proposalId: string;
  producerName?: string;
  onClose: () => void;
}

export const SendDialog = ({ proposalId, producerName, onClose }: SendDialogProps) => (
  <Dialog title="Enviar la propuesta" onClose={onClose}>
    <LiveView live={useLiveRecord(collections.proposals.doc(proposalId))}>
      {(proposal) =>
        proposal ? (
          <Ways proposal={proposal} producerName={producerName} />
        ) : (
          <Muted>Esta propuesta fue retirada.</Muted>
        )
      }
    </LiveView>
  </Dialog>
);
