import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { collections } from '@cobijo/domain/registry/collections';
import { settings } from '@cobijo/domain/shared/settings';
import { Mail, Phone } from 'lucide-react';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMember } from '@/lib/session/session';
import { telephoneLink } from '@/lib/telephone-link';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import styles from './home.module.css';

const COMPANY = {
  name: settings.brand,
  email: settings.emails.support,
  phone: settings.company.phone,
};

/** The member's producer, or the company for someone who has none or whose producer is suspended. */
export function ContactCard() {
  const { producer: own } = useMember();
  const suspension = useLiveRecord(own && collections.suspensions.doc(own.id));
  if (suspension.status === 'loading') return null;
  const producer = dataOf(suspension) ? null : own;
  const { name, email, phone } = producer ?? COMPANY;
  return (
    <Card
      title={producer ? 'Su productor' : 'Su contacto'}
      action={<strong>{name}</strong>}
      tone="soft"
      className={styles.card}
    >
      {!producer && <Muted small>{settings.company.supportHours}</Muted>}
      <div className={styles.contacts}>
        <a href={telephoneLink(phone)}>
          <Phone size={18} />
          {formatPhone(phone)}
        </a>
        <a href={`mailto:${email}`}>
          <Mail size={18} />
          {email}
        </a>
      </div>
    </Card>
  );
}
