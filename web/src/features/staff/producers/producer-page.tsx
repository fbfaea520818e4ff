import { fullName } from '@cobijo/domain/people/members/records';
import { formatRate } from '@cobijo/domain/shared/rate';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { ArrowLeft, SearchX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { AccountAddressFlag } from '@/shared/mail/flagged-address';
import { Commissions } from '@/shared/producers/commissions';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import { NOT_GIVEN } from './applications';
import { PortfolioCard } from './portfolio-card';
import { ProducerActions } from './producer-actions';
import { StatusBadge } from './status-badge';

function Details({ producer }: { producer: Producer }) {
  const hasSold = producer.rates.length > 0;
  return (
    <>
      <AccountAddressFlag account={producer} />
      {producer.statusReason && (
        <Notice tone="warning" title="Motivo informado al productor">
          {producer.statusReason}
        </Notice>
      )}
      <Card title="Datos" action={<StatusBadge status={producer.status} />}>
        <DescriptionList
          layout="grid"
          items={[
            { term: 'DNI', value: producer.dni || NOT_GIVEN },
            { term: 'Matrícula', value: producer.licence || NOT_GIVEN },
            { term: 'Broker', value: producer.broker },
            { term: 'Teléfono', value: formatPhone(producer.phone) },
            { term: 'Se registró', value: formatInstant(producer.createdAt) },
            { term: 'Porcentaje', value: hasSold ? formatRate(producer.commissionRate) : '—' },
          ]}
        />
        <ProducerActions producer={producer} isInFile />
      </Card>
      {hasSold && (
        <>
          <PortfolioCard producer={producer} />
          <h2>Comisiones</h2>
          <Commissions producer={producer} />
        </>
      )}
    </>
  );
}

export function ProducerPage() {
  const { id = '' } = useParams();
  const record = useLiveRecord(ID_PATTERN.test(id) ? collections.producers.doc(id) : null);
  const known = dataOf(record);
  const back = (
    <ButtonLink to={paths.adminProducers} variant="ghost" size="sm" icon={ArrowLeft}>
      Productores
    </ButtonLink>
  );
  return (
    <StaffScreen
      title="Productor"
      heading={known ? fullName(known) : 'Productor'}
      lead={known?.email}
      back={back}
    >
      <LiveView live={record}>
        {(producer) =>
          producer ? (
            <Details key={producer.id} producer={producer} />
          ) : (
            <EmptyState title="No encontramos a ese productor" icon={SearchX} />
          )
        }
      </LiveView>
    </StaffScreen>
  );
}
