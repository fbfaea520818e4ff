import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { DUE_DATE } from '@cobijo/domain/membership/cover-dates';
import { clientOn } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { ArrowLeft, SearchX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import styles from '@/shared/producers/producers.module.css';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Main, PageHeading } from '@/ui/page';
import { EmptyState } from '@/ui/states';
import { ClientLead } from './client-lead';
import { ClientPayments } from './client-payments';
import { ClientStanding } from './client-standing';
import { ClientPhone } from './insured-table';
import { useProducer } from './use-producer';

function ClientDetails({ row }: { row: InsuredRow }) {
  const { plan, policyNumber, dueDate } = clientOn(row, useToday());
  const items = [
    { term: 'Plan', value: plan && planLabel(plan) },
    { term: 'Póliza', value: policyNumber },
    { term: DUE_DATE, value: dueDate && formatDay(dueDate) },
    { term: 'Débito automático', value: policyNumber && (row.hasDebit ? 'Sí' : 'No') },
    { term: 'DNI', value: row.dni },
    { term: 'Teléfono', value: row.phone && <ClientPhone phone={row.phone} /> },
    { term: 'Correo', value: row.email },
    { term: 'A cargo de', value: row.carer?.name },
    { term: 'Su teléfono', value: row.carer?.phone && <ClientPhone phone={row.carer.phone} /> },
  ];
  return (
    <Card title="Datos" tone="soft">
      <DescriptionList layout="tight" items={items.filter(({ value }) => value)} />
    </Card>
  );
}

export function ClientPage() {
  const { id = '' } = useParams();
  const producer = useProducer();
  const client = useLiveRecord(
    ID_PATTERN.test(id) ? collections.insured(producer.id).doc(id) : null,
  );
  const back = (
    <ButtonLink to={paths.producerHome} variant="ghost" size="sm" icon={ArrowLeft}>
      Volver a la cartera
    </ButtonLink>
  );
  return (
    <Main title="Cliente">
      <PageHeading title={dataOf(client)?.name ?? 'Cliente'} back={back} />
      <LiveView live={client}>
        {(row) =>
          row ? (
            <div className={styles.client}>
              <Stack gap={5}>
                <ClientStanding row={row} />
                {row.membership.term && <ClientPayments key={row.id} row={row} />}
                <ClientLead row={row} />
              </Stack>
              <ClientDetails row={row} />
            </div>
          ) : (
            <EmptyState title="Esta persona no está en su cartera" icon={SearchX}>
              Puede haber pasado a otro productor.
            </EmptyState>
          )
        }
      </LiveView>
    </Main>
  );
}
