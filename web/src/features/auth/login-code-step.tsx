import type { MultiFactorResolver, PhoneMultiFactorInfo } from 'firebase/auth';
import { sendSignInCode } from '@/lib/session/second-factor';
import { SmsCodeForm } from '@/shared/auth/sms-code-form';
import { Muted, Stack } from '@/ui/layout';

interface LoginCodeStepProps {
  pending: MultiFactorResolver;
  onSignedIn: () => void;
  onBack: () => void;
}

export const LoginCodeStep = ({ pending, onSignedIn, onBack }: LoginCodeStepProps) => (
  <Stack>
    <SmsCodeForm
      phoneEnding={(pending.hints[0] as PhoneMultiFactorInfo).phoneNumber.slice(-4)}
      send={() => sendSignInCode(pending)}
      submitLabel="Ingresar"
      onConfirmed={onSignedIn}
      onBack={onBack}
    />
    <Muted>
      Si ya no tiene ese celular, pídale a la dirección que restablezca su verificación.
    </Muted>
  </Stack>
);
