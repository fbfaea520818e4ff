import { Stepper } from '@/ui/stepper';

const STEPS = { details: 'Sus datos', declaration: 'Declaración', payment: 'Pago' };

export const PurchaseProgress = ({ step }: { step: keyof typeof STEPS }) => (
  <Stepper
    label="Pasos de la compra"
    steps={Object.values(STEPS)}
    current={Object.keys(STEPS).indexOf(step)}
  />
);
