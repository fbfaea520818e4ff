import { settings } from '@cobijo/domain/shared/settings';
import { connectFunctionsEmulator, getFunctions } from 'firebase/functions';
import { app } from './app';
import { readLocalStack } from './local-stack';

export const functions = getFunctions(app, settings.region);

if (import.meta.env.VITE_LOCAL_STACK) {
  const stack = readLocalStack(import.meta.env.VITE_LOCAL_STACK);
  connectFunctionsEmulator(functions, stack.host, stack.functions);
}
