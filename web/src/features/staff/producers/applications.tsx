import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { fullName } from '@cobijo/domain/people/members/records';
import type { Producer } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import { useId } from 'react';
import { useLiveList } from '@/lib/live/use-live-list';
import { EmailAddress } from '@/ui/email-address';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import styles from '@/shared/producers/producers.module.css';
import { ProducerActions } from './producer-actions';

const PER_PAGE = 10;
export const NOT_GIVEN = 'sin informar';

const Application = ({ producer }: { producer: Producer }) => (
  <li className={styles.row}>
    <div>
      <h3>{fullName(producer)}</h3>
      <Muted small>
        <EmailAddress>{producer.email}</EmailAddress>
      </Muted>
      <Muted small>{formatPhone(producer.phone)}</Muted>
    </div>
    <div>
      <p>
        DNI {producer.dni || NOT_GIVEN} · Matrícula {producer.licence || NOT_GIVEN}
      </p>
      <Muted small>{producer.broker}</Muted>
      <Muted small>Se registró el {formatInstant(producer.createdAt)}</Muted>
    </div>
    <ProducerActions producer={producer} />
  </li>
);

export function Applications() {
  const titleId = useId();
  const pending = useLiveList(queries.pendingProducers(), PER_PAGE);
  return (
    <Stack as="section" gap={3} aria-labelledby={titleId}>
      <h2 id={titleId}>Solicitudes pendientes</h2>
      <LiveView live={pending}>
        {(page) =>
          page.rows.length === 0 ? (
            <Muted>No hay solicitudes por revisar.</Muted>
          ) : (
            <>
              <ul className={styles.rows}>
                {page.rows.map((producer) => (
                  <Application key={producer.id} producer={producer} />
                ))}
              </ul>
              <Pager page={page} label="Páginas de solicitudes" />
            </>
          )
        }
      </LiveView>
    </Stack>
  );
}
