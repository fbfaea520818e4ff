import { PLANS } from '@cobijo/domain/catalogue/plans';
import {
  describeSince,
  LEAD_PATH,
  leadStepName,
  type Lead,
  type LeadStep,
} from '@cobijo/domain/producers/leads/lead';
import { leadMessage } from '@cobijo/domain/producers/leads/message';
import type { Proposal } from '@cobijo/domain/producers/proposals/records';
import { whatsAppLink } from '@cobijo/domain/producers/whatsapp';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';
import { MessageCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useToday } from '@/lib/use-today';
import { Badge } from '@/ui/badge';
import { ButtonAnchor } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import styles from './leads.module.css';

const TONES: Partial<Record<LeadStep, ComponentProps<typeof Badge>['tone']>> = {
  sent: 'neutral',
  declined: 'neutral',
  expired: 'warning',
  paid: 'success',
};

interface LeadMessageProps {
  lead: Lead;
  /** Left out when the company itself writes. */
  producerName?: string;
  proposal?: Proposal;
  look?: Pick<ComponentProps<typeof ButtonAnchor>, 'variant' | 'size' | 'block'>;
}

/** Opens WhatsApp with the text for the step that the lead is at. */
export function LeadMessageButton({ lead, producerName, proposal, look }: LeadMessageProps) {
  const sender = { producerName, brand: settings.brand, siteUrl: window.location.origin };
  const text = leadMessage(lead, sender, proposal);
  if (!text) return null;
  return (
    <ButtonAnchor
      external
      href={whatsAppLink(lead.contact.phone, text)}
      icon={MessageCircle}
      aria-label={`WhatsApp: escribir a ${lead.name}`}
      {...(look ?? { variant: 'secondary', size: 'sm' })}
    >
      WhatsApp
    </ButtonAnchor>
  );
}

/** `badge` stands in for the step's own, once there is a policy whose state says more. */
export function LeadProgress({ lead, badge }: { lead: Lead; badge?: ReactNode }) {
  const today = useToday();
  const reached = LEAD_PATH.indexOf(lead.step);
  return (
    <div className={styles.progress}>
      {badge ?? <Badge tone={TONES[lead.step] ?? 'info'}>{leadStepName(lead)}</Badge>}
      {reached >= 0 && (
        <div
          className={styles.track}
          role="img"
          aria-label={`Paso ${reached + 1} de ${LEAD_PATH.length}`}
        >
          {LEAD_PATH.map((step, at) => (
            <span key={step} className={at <= reached ? styles.reached : undefined} />
          ))}
        </div>
      )}
      {lead.since && (
        <Muted small>
          {lead.step === 'paid'
            ? `Venta del ${formatDay(lead.since)}`
            : describeSince(lead.since, today)}
        </Muted>
      )}
    </div>
  );
}

export const LeadList = ({ children }: { children: ReactNode }) => (
  <ul className={styles.leads}>{children}</ul>
);

interface LeadItemProps {
  lead: Lead;
  /** Where the name leads, once they have an account. */
  to?: string;
  note: string;
  badge?: ReactNode;
  /** What can be done about it. */
  children: ReactNode;
}

export const LeadItem = ({ lead, to, note, badge, children }: LeadItemProps) => (
  <li className={styles.lead}>
    <div>
      <h3>{to ? <Link to={to}>{lead.name}</Link> : lead.name}</h3>
      <Muted small>{lead.planId ? PLANS[lead.planId].title : 'Plan sin informar'}</Muted>
      {lead.isReturning && <Muted small>Ya tuvo una póliza</Muted>}
      {lead.contact.holder && <Muted small>A cargo de {lead.contact.name}</Muted>}
      {note && <p className={styles.note}>{note}</p>}
    </div>
    <LeadProgress lead={lead} badge={badge} />
    <Cluster gap={1} className={styles.actions}>
      {children}
    </Cluster>
  </li>
);
