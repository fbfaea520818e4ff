// Runs before each file of component tests.
import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';

// Only a failing test waits this long, and a busy machine needs the room.
configure({ asyncUtilTimeout: 15_000 });

beforeEach(() => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  // Nothing stands in for the server: a test that needs its answer belongs in the browser.
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('A component test has no network')));
});

afterEach(() => {
  cleanup();
  if (vi.isFakeTimers()) vi.runOnlyPendingTimers();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  sessionStorage.clear();
});
