import { useSyncExternalStore } from 'react';

const reducedMotion = () => window.matchMedia('(prefers-reduced-motion: reduce)');

function watch(onChange: () => void) {
  const query = reducedMotion();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** Whether things should keep still: under reduced motion, and until the page has its script. */
export const useReducedMotion = () =>
  useSyncExternalStore(
    watch,
    () => reducedMotion().matches,
    () => true,
  );
