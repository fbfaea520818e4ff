import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { readBankDay, type DayOrder } from '@cobijo/domain/shared/tables/read-bank-day';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster } from '@/ui/layout';

const ORDERS = [
  ['day-first', 'Día/mes/año'],
  ['month-first', 'Mes/día/año'],
] as const;

interface DayOrderQuestionProps {
  line: number;
  example: string;
  onAnswer: (order: DayOrder) => void;
}

export function DayOrderQuestion({ line, example, onAnswer }: DayOrderQuestionProps) {
  return (
    <Card title="¿Cómo están escritas las fechas?">
      <p>
        La línea {line} dice «{example}», y el archivo puede tener el mes antes que el día. Elija
        cómo leerla: su respuesta vale para todas las fechas, y cada pago cuenta desde la suya.
      </p>
      <Cluster gap={2}>
        {ORDERS.map(([order, name]) => {
          const day = readBankDay(example, order);
          return (
            <Button key={order} variant="secondary" onClick={() => onAnswer(order)}>
              {day ? `Es el ${formatLongDay(day)}` : name}
            </Button>
          );
        })}
      </Cluster>
    </Card>
  );
}
