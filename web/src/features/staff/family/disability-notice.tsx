import { useEffect, useEffectEvent } from 'react';
import { useHealthFile } from '@/shared/staff/use-health-file';
import { Button } from '@/ui/button';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';

/** Asks for every child alike, so that the audit log does not single out the disabled. */
export function DisabilityNotice({
  memberId,
  relativeId,
}: Record<'memberId' | 'relativeId', string>) {
  const { file, open } = useHealthFile(memberId);
  const load = useEffectEvent(() => open.run());
  useEffect(() => load(), []);
  if (open.refusal) {
    return (
      <Notice tone="danger" title="No pudimos ver si declaró incapacidad total">
        <Button variant="secondary" size="sm" onClick={() => open.run()}>
          Reintentar
        </Button>
      </Notice>
    );
  }
  if (!file) return <Muted>Consultando sus datos de salud...</Muted>;
  const facts = file.relatives.find((each) => each.relativeId === relativeId);
  return facts?.isTotallyDisabled ? (
    <Notice tone="warning">
      El titular declaró incapacidad total: si lo aprueba, no tendrá límite de edad.
    </Notice>
  ) : (
    <Muted>No declaró incapacidad total.</Muted>
  );
}
