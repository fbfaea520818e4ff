import type { ClosingStep } from '../../core/journal/closing-step';
import { closeMovements } from '../../features/insurer/monthly-movements/close-movements';
import { closeSettlement } from '../../features/insurer/settlement/close-settlement';
import { producerStatementsStep } from '../../features/producers/pay/closing-step';

/** All that follows from closing a month, in order. */
export const CLOSING_STEPS: ClosingStep[] = [
  closeSettlement,
  producerStatementsStep,
  closeMovements(),
];
