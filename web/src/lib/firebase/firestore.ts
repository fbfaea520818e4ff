import {
  connectFirestoreEmulator,
  disableNetwork,
  enableNetwork,
  getFirestore,
} from 'firebase/firestore';
import { auth } from './auth';
import { readLocalStack } from './local-stack';

// The cache stays in memory: no member's record is left on a shared device.
export const firestore = getFirestore(auth.app);

if (import.meta.env.VITE_LOCAL_STACK) {
  const stack = readLocalStack(import.meta.env.VITE_LOCAL_STACK);
  connectFirestoreEmulator(firestore, stack.host, stack.firestore);
}

/** Listeners keep their last values while paused, and catch up afterwards. */
export const pauseListening = () => disableNetwork(firestore);
export const resumeListening = () => enableNetwork(firestore);
