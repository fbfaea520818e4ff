import type { Figures } from '@cobijo/domain/business/figures/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { counted } from '@/lib/counted';
import { BarList } from '@/ui/charts/bar-list';
import { Muted } from '@/ui/layout';
import { producersAnswer } from './answers';
import { FigureCard } from './figure-card';

const newPolicies = (count: number) => counted(count, 'póliza nueva', 'pólizas nuevas');

export function ProducersBySales({ figures }: { figures: Figures }) {
  const { topProducers, otherProducers: others, months } = figures;
  return (
    <FigureCard
      title="Productores por ventas"
      answer={producersAnswer(figures)}
      note={`Los premios que pagaron sus clientes en los últimos ${months.length} meses, menos lo anulado y devuelto.`}
    >
      {topProducers.length > 0 && (
        <BarList
          label="Premios por productor"
          bars={topProducers.map(({ id, name, policies, premiums }) => ({
            key: id,
            name,
            detail: newPolicies(policies),
            value: premiums,
            figure: formatMoney(premiums),
          }))}
        />
      )}
      {others.count > 0 && (
        <Muted small>
          {counted(others.count, 'productor más', 'productores más')}:{' '}
          {formatMoney(others.premiums)} y {newPolicies(others.policies)}.
        </Muted>
      )}
    </FigureCard>
  );
}
