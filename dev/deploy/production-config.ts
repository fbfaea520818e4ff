import type { Settings } from '@cobijo/domain/shared/settings';
import { hostingFor, type FirebaseConfig } from '../launcher/stack/firebase-config';

const APP_CHECK_ORIGIN = 'https://content-firebaseappcheck.googleapis.com';

export interface DeployedConfig extends FirebaseConfig {
  firestore: object;
  storage: object;
  functions: object[];
}

/** firebase.json with the owner's project and region, and the folders of a release. */
export function productionConfig(
  base: DeployedConfig,
  { region, firebase, appCheck }: Pick<Settings, 'region' | 'firebase' | 'appCheck'>,
  folders: { web: string; functions: string },
) {
  const functionsOrigin = `https://${region}-${firebase.projectId}.cloudfunctions.net`;
  const origins = appCheck ? `${functionsOrigin} ${APP_CHECK_ORIGIN}` : functionsOrigin;
  const hosting = hostingFor(base, region, (policy) =>
    policy.replace(/https:\/\/[\w-]+\.cloudfunctions\.net/, origins),
  );
  return {
    // With no location, a deploy that finds no database creates it in the United States, for good.
    firestore: { ...base.firestore, location: region },
    storage: base.storage,
    functions: base.functions.map((codebase) => ({ ...codebase, source: folders.functions })),
    hosting: { ...hosting, public: folders.web },
  };
}
