import { settings, type Settings } from '@cobijo/domain/shared/settings';
import { getApps, initializeApp, type App } from 'firebase-admin/app';
import { getAuth, type Auth } from 'firebase-admin/auth';
import { getFirestore, type Firestore } from 'firebase-admin/firestore';
import { getStorage, type Storage } from 'firebase-admin/storage';
import { readEnvironment, type Environment } from './environment';

export interface Services extends Environment {
  db: Firestore;
  auth: Auth;
  bucket: ReturnType<Storage['bucket']>;
  settings: Settings;
  /** The demo's past is being played, so there is no caller to hold back and no screen to tell. */
  isReplay?: boolean;
}

/** The Storage client's `IdempotencyStrategy.RetryAlways`. */
const RETRY_ALWAYS = 0;

/**
 * A path names its content, so any call is safe to repeat. By default a deletion turns retries off
 * for the whole client while it lasts, and two that overlap leave them off for good.
 */
function openBucket(app: App): Services['bucket'] {
  const bucket = getStorage(app).bucket();
  Object.assign(bucket.storage.retryOptions, { idempotencyStrategy: RETRY_ALWAYS });
  return bucket;
}

/** Connects to the project that the code runs in, unless another is named. */
export function connect(other?: { projectId: string; storageBucket: string }): Services {
  const options = other ?? {
    projectId: process.env.GCLOUD_PROJECT,
    storageBucket: settings.firebase.storageBucket,
  };
  const name = `cobijo-${options.projectId ?? 'default'}`;
  const app = getApps().find((each) => each.name === name) ?? initializeApp(options, name);
  return {
    ...readEnvironment(),
    db: getFirestore(app),
    auth: getAuth(app),
    bucket: openBucket(app),
    settings,
  };
}
