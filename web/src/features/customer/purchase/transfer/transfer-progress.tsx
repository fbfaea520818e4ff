import { Stepper } from '@/ui/stepper';

const STEPS = { details: 'Transfiera', form: 'Avísenos', confirmation: 'Listo' };

export const TransferProgress = ({ step }: { step: keyof typeof STEPS }) => (
  <Stepper
    label="Pasos de la transferencia"
    steps={Object.values(STEPS)}
    current={Object.keys(STEPS).indexOf(step)}
  />
);
