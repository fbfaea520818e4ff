import { COLUMN_ROLES, type ColumnRole } from '@cobijo/domain/billing/bank-statements/column-roles';
import {
  guessRoles,
  rolesProblem,
  signatureOf,
} from '@cobijo/domain/billing/bank-statements/layout';
import type { Columns } from '@cobijo/domain/billing/bank-statements/read-statement';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Select } from '@/ui/form/controls';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import styles from './reconciliation.module.css';

const ROLE_NAMES: Record<ColumnRole, string> = {
  ignored: 'No usar',
  day: 'Fecha',
  amount: 'Importe o crédito',
  debit: 'Débito',
  balance: 'Saldo',
  direction: 'Tipo (débito o crédito)',
  currency: 'Moneda',
  reference: 'Número del movimiento',
  payer: 'Nombre del pagador',
  text: 'Descripción o CUIL',
};
const OPTIONS = COLUMN_ROLES.map((value) => ({ value, label: ROLE_NAMES[value] }));

interface ColumnMapperProps {
  columns: Columns;
  onSaved: () => void;
  onCancel?: () => void;
}

export function ColumnMapper({ columns, onSaved, onCancel }: ColumnMapperProps) {
  const { names, examples, line } = columns;
  const [roles, setRoles] = useState(columns.roles ?? guessRoles(names));
  const save = useAction(async () => {
    const problem = rolesProblem(roles);
    if (problem) throw new Refusal('invalid', problem);
    await callOperation('saveStatementLayout', { signature: signatureOf(names), roles });
    onSaved();
  });
  const assign = (column: number, role: ColumnRole) =>
    setRoles(names.map((_, at) => (at === column ? role : (roles[at] ?? 'ignored'))));

  return (
    <Card title={columns.roles ? 'Columnas del extracto' : 'No conocemos este formato'}>
      <p>
        Los títulos están en la línea {line}. Indique qué hay en cada columna: hacen falta la fecha,
        el importe y la descripción. Lo recordamos para los próximos extractos.
      </p>
      <div className={styles.columns}>
        {names.map((name, at) => (
          <Select
            key={at}
            label={name || `Columna ${at + 1}`}
            hint={examples[at] ? `Por ejemplo: ${examples[at].slice(0, 40)}` : 'Sin datos'}
            options={OPTIONS}
            value={roles[at] ?? 'ignored'}
            onChange={({ target }) => assign(at, target.value as ColumnRole)}
          />
        ))}
      </div>
      {save.refusal && <Notice tone="danger">{save.refusal.message}</Notice>}
      <Cluster gap={2}>
        <Button busy={save.isRunning} onClick={() => save.run()}>
          Guardar y leer el extracto
        </Button>
        {onCancel && (
          <Button variant="secondary" onClick={onCancel}>
            Cancelar
          </Button>
        )}
      </Cluster>
    </Card>
  );
}
