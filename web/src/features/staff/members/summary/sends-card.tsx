import { noticeLoginOf, noticeReadersOf } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { whatsAppLink } from '@cobijo/domain/producers/whatsapp';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import {
  channelProblem,
  CHANNELS,
  SENDABLE_NAMES,
  SENDABLES,
  sendProblem,
  whatsAppReaderOf,
  type Channel,
  type Recipient,
  type Sendable,
} from '@cobijo/domain/support/sends/sends';
import { Mail, MessageCircle } from 'lucide-react';
import { useRef } from 'react';
import { callOperation } from '@/lib/call-operation';
import type { Live } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';
import { useAddressFlag } from '@/shared/mail/use-address-flag';
import { Button, ButtonAnchor } from '@/ui/button';
import { Card } from '@/ui/card';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from '../cards/member.module.css';
import { Row } from '../cards/paged-rows';
import { whatsAppText } from './whatsapp-text';

const LOOK = { variant: 'secondary', size: 'sm' } as const;

function useRecipient(member: Member): Live<Recipient> {
  const prices = usePrices();
  const certificate = useLatest(queries.certificatesOf(member.id));
  const role = useLiveRecord(collections.roles.doc(member.id));
  const isAddressFlagged = useAddressFlag(noticeLoginOf(member)) !== null;
  if (prices.status !== 'ready') return prices;
  if (certificate.status !== 'ready') return certificate;
  if (role.status !== 'ready') return role;
  const certificateMonth = certificate.data?.month ?? null;
  const known = { member, prices: prices.prices.list, certificateMonth, isAddressFlagged };
  return { status: 'ready', data: { ...known, hasRole: role.data !== null } };
}

function useSend(member: Member, what: Sendable, channel: Channel) {
  const memberId = member.id;
  const readers = what === 'password' ? [{ to: member.email }] : noticeReadersOf(member);
  const email = readers.map(({ to }) => to).join(' y ');
  // Kept until the answer comes, so that trying again after a lost one sends no second e-mail.
  const requestId = useRef<string | null>(null);
  return useAction(async () => {
    requestId.current ??= crypto.randomUUID();
    await callOperation('sendToMember', { requestId: requestId.current, memberId, what, channel });
    requestId.current = null;
    if (channel === 'email') toast(`${SENDABLE_NAMES[what]} en camino a ${email}`, 'success');
  });
}

function describe(what: Sendable, { certificateMonth }: Recipient) {
  if (what === 'certificate') return certificateMonth ? `De ${formatMonth(certificateMonth)}.` : '';
  return what === 'payment' ? 'Para pagar desde su cuenta.' : 'Por WhatsApp va solo cómo pedirlo.';
}

function SendRow({ what, recipient }: { what: Sendable; recipient: Recipient }) {
  const today = useToday();
  const { member } = recipient;
  const [mail, chat] = [useSend(member, what, 'email'), useSend(member, what, 'whatsapp')];
  const name = SENDABLE_NAMES[what];
  const problem = sendProblem(what, recipient, today);
  const [noMail, noChat] = CHANNELS.map((channel) => problem ?? channelProblem(channel, recipient));
  const detail = problem ?? [describe(what, recipient), noMail, noChat].filter(Boolean).join(' ');
  const text = whatsAppText(what, recipient, today, window.location.origin);
  return (
    <li className={styles.row}>
      <Row title={name} detail={detail}>
        {!noMail && (
          <Button
            {...LOOK}
            icon={Mail}
            aria-label={`${name} por correo`}
            busy={mail.isRunning}
            onClick={() => mail.run()}
          >
            Correo
          </Button>
        )}
        {/* A link, because a browser blocks a window that opens only after the server's answer. */}
        {!noChat && (
          <ButtonAnchor
            {...LOOK}
            external
            icon={MessageCircle}
            aria-label={`${name} por WhatsApp`}
            href={whatsAppLink(whatsAppReaderOf(member).phone, text)}
            onClick={() => chat.run()}
          >
            WhatsApp
          </ButtonAnchor>
        )}
      </Row>
      {mail.refusal && (
        <Notice tone="danger" title="No se envió el correo">
          {mail.refusal.message}
        </Notice>
      )}
      {chat.refusal && (
        <Notice tone="danger" title="El texto de WhatsApp no quedó registrado">
          {chat.refusal.message}
        </Notice>
      )}
    </li>
  );
}

export const SendsCard = ({ member }: { member: Member }) => (
  <Card title="Enviar al titular">
    <LiveView live={useRecipient(member)}>
      {(recipient) => (
        <ul className={styles.rows}>
          {SENDABLES.map((what) => (
            <SendRow key={what} what={what} recipient={recipient} />
          ))}
        </ul>
      )}
    </LiveView>
  </Card>
);
