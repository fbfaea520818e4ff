import { settings } from '@cobijo/domain/shared/settings';
import { initializeApp } from 'firebase/app';
import { readLocalStack } from './local-stack';

const options = { ...settings.firebase, appId: settings.appCheck?.appId };

// The emulators keep their demo project after the settings have been given a real one.
if (import.meta.env.VITE_LOCAL_STACK) {
  options.projectId = readLocalStack(import.meta.env.VITE_LOCAL_STACK).projectId;
}

export const app = initializeApp(options);
