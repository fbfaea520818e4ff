import { formatVerificationCode } from '@cobijo/domain/cover/verification/verification';
import type { Refusal } from '@cobijo/domain/shared/refusal';
import { CloudAlert, Hourglass, SearchX, WifiOff } from 'lucide-react';
import { useIsOnline } from '@/lib/use-is-online';
import { CodeForm } from './code-form';
import { ResultPanel } from './result-panel';

export const UnknownCode = ({ code }: { code: string }) => (
  <ResultPanel
    tone="undecided"
    icon={SearchX}
    title="No encontramos ese código"
    lead="Revise que esté bien escrito, o vuelva a escanear el QR."
  >
    <CodeForm initial={formatVerificationCode(code)} />
  </ResultPanel>
);

function causeOf({ code, message }: Refusal, isOnline: boolean) {
  if (!isOnline) {
    const lead = 'Vamos a consultar de nuevo apenas vuelva la conexión.';
    return { icon: WifiOff, title: 'Sin conexión para verificar', lead };
  }
  return code === 'too-frequent'
    ? { icon: Hourglass, title: 'Espere para volver a verificar', lead: message }
    : { icon: CloudAlert, title: 'No pudimos verificar', lead: message };
}

export const LookupFailed = ({ refusal }: { refusal: Refusal }) => (
  <ResultPanel tone="undecided" {...causeOf(refusal, useIsOnline())}>
    <p>
      <strong>Esto no es un rechazo.</strong> La consulta no se completó, así que no dice nada sobre
      la cobertura de la persona.
    </p>
  </ResultPanel>
);
