export interface LocalStack {
  projectId: string;
  host: string;
  site: number;
  auth: number;
  firestore: number;
  storage: number;
  functions: number;
  sandbox: number;
}

declare global {
  interface ImportMetaEnv {
    /** The `LocalStack`s that serve this build, as a JSON list. Unset in a production build. */
    readonly VITE_LOCAL_STACK?: string;
  }
}

/**
 * Where the emulators listen. Call it only inside `if (import.meta.env.VITE_LOCAL_STACK)`, written
 * out in full, so that a production build drops the whole branch.
 */
export function readLocalStack(json: string): LocalStack {
  const stacks = JSON.parse(json) as [LocalStack, ...LocalStack[]];
  // There is no address while the pages are prerendered.
  const port = typeof location === 'undefined' ? null : Number(location.port);
  return stacks.find(({ site }) => site === port) ?? stacks[0];
}
