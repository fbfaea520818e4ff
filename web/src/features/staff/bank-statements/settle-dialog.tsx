import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { MAX_PROSPECTS } from '@cobijo/domain/billing/bank-statements/limits';
import type { Match, Prospect } from '@cobijo/domain/billing/bank-statements/types';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input } from '@/ui/form/controls';
import { RadioCards } from '@/ui/form/radio-cards';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { BankFacts } from './credit-row';
import type { Entry } from './entries';
import styles from './reconciliation.module.css';

interface SettleDialogProps {
  entry: Entry;
  onSettled: (match: Match) => void;
  onClose: () => void;
}

const memberOption = ({ holder, state }: Prospect) => ({
  value: holder.id,
  label: holder.name,
  description: [state, formatCuil(holder.cuil), holder.referenceCode, holder.email]
    .filter(Boolean)
    .join(' · '),
});

/** Search a member, see what the money would do for them, and confirm. */
export function SettleDialog({ entry, onSettled, onClose }: SettleDialogProps) {
  const { credit, match } = entry;
  const [typed, setTyped] = useState(match.holder?.name ?? credit.payer);
  const [found, setFound] = useState<Prospect[] | null>(null);
  const [picked, setPicked] = useState({ memberId: match.holder?.id, useKey: match.use?.key });
  const prospect =
    found?.length === 1 ? found[0] : found?.find(({ holder }) => holder.id === picked.memberId);
  const use = prospect?.uses.find(({ key }) => key === picked.useKey) ?? prospect?.uses[0];

  const search = useAction(async (text: string, memberId?: string) => {
    setFound(null);
    if (text.trim())
      setFound(await callOperation('findStatementPayers', { credit, search: text, memberId }));
  });
  const searchProposed = useEffectEvent(() => search.run(typed, match.holder?.id));
  useEffect(() => searchProposed(), []);

  const decision = useAction(async (decide: () => Promise<Match>) => {
    const settled = await decide();
    toast(settled.reason, settled.isHeld ? 'info' : 'success');
    onSettled(settled);
  });
  const refusal = decision.refusal ?? search.refusal;

  function confirm() {
    if (!prospect || !use) return;
    const input = { credit, memberId: prospect.holder.id, useKey: use.key };
    decision.run(() => callOperation('settleStatementRow', input));
  }

  return (
    <Dialog
      title="Resolver el movimiento"
      size="lg"
      onClose={onClose}
      actions={
        <>
          <Button
            variant="secondary"
            disabled={decision.isRunning}
            onClick={() => decision.run(() => callOperation('setStatementRowAside', { credit }))}
          >
            No es de un plan: apartar
          </Button>
          <Button disabled={!use} busy={decision.isRunning} onClick={confirm}>
            Confirmar
          </Button>
        </>
      }
    >
      <BankFacts {...entry} />
      <Notice>{match.reason}</Notice>
      <form
        role="search"
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          decision.clearRefusal();
          search.run(typed);
        }}
      >
        <Input
          label="Nombre, correo, CUIL, DNI o código"
          type="search"
          autoComplete="off"
          maxLength={254}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" variant="secondary" icon={Search} busy={search.isRunning}>
          Buscar
        </Button>
      </form>
      {found?.length === 0 && (
        <Muted role="status">No encontramos a ningún titular con esos datos.</Muted>
      )}
      {!!found?.length && (
        <RadioCards
          name="member"
          label="Titular"
          options={found.map(memberOption)}
          value={prospect?.holder.id ?? null}
          onChange={(memberId) => setPicked({ memberId, useKey: undefined })}
        />
      )}
      {!!found && found.length >= MAX_PROSPECTS && (
        <Muted small>Puede haber más: busque por CUIL, correo o código.</Muted>
      )}
      {prospect && (
        <RadioCards
          name="use"
          label="Qué hace este dinero"
          options={prospect.uses.map(({ key, summary, doubt }) => ({
            value: key,
            label: summary,
            description: doubt,
          }))}
          value={use?.key ?? null}
          onChange={(useKey) => setPicked({ memberId: prospect.holder.id, useKey })}
        />
      )}
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Dialog>
  );
}
