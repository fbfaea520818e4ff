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
import { useUrlFilters } from '@/lib/use-url-filters';
import { AccountAddressFlag } from '@/shared/mail/flagged-address';
import { Commissions } from '@/shared/producers/commissions';
import { useBalance } from '@/shared/producers/pay/use-balance';
import { Permitted } from '@/shared/staff/permitted';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import { TabLinks } from '@/ui/tab-links';
import { NOT_GIVEN } from './applications';
import { CashTab } from './cash-tab';
import { PortfolioCard } from './portfolio-card';
import { ProducerActions } from './producer-actions';
import { StatementsTab } from './statements-tab';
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
        <Permitted to="producers.manage">
          <ProducerActions producer={producer} isInFile />
        </Permitted>
      </Card>
      {hasSold && (
        <>
          <Permitted to="producers.manage">
            <PortfolioCard producer={producer} />
          </Permitted>
          <h2>Comisiones</h2>
          <Commissions producer={producer} />
        </>
      )}
    </>
  );
}

const TABS = [
  { search: '', label: 'Resumen' },
  { search: '?ver=liquidaciones', label: 'Liquidaciones' },
  { search: '?ver=efectivo', label: 'Efectivo' },
];

const MoneyTab = ({ producer, isCash }: { producer: Producer; isCash: boolean }) => (
  <LiveView live={useBalance(producer)}>
    {(balance) =>
      isCash ? (
        <CashTab producer={producer} balance={balance} />
      ) : (
        <StatementsTab balance={balance} />
      )
    }
  </LiveView>
);

function ProducerFile({ producer }: { producer: Producer }) {
  const asked = useUrlFilters<'ver'>().get('ver');
  const current = TABS.find(({ search }) => search === `?ver=${asked}`)?.search ?? '';
  if (producer.rates.length === 0) return <Details producer={producer} />;
  return (
    <>
      <TabLinks label="Ficha del productor" tabs={TABS} current={current} />
      {current ? (
        <MoneyTab producer={producer} isCash={asked === 'efectivo'} />
      ) : (
        <Details producer={producer} />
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
            <ProducerFile key={producer.id} producer={producer} />
          ) : (
            <EmptyState title="No encontramos a ese productor" icon={SearchX} />
          )
        }
      </LiveView>
    </StaffScreen>
  );
}
