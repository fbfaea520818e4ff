import { useLocation } from 'react-router-dom';

/** The router's state on the way from a failed card payment back to the payment step. */
export const RETRY = 'retry';

export const useIsRetry = () => useLocation().state === RETRY;
