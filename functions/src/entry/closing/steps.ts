import type { ClosingStep } from '../../core/journal/closing-step';

/** All that follows from closing a month, in order. */
export const CLOSING_STEPS: ClosingStep[] = [];
