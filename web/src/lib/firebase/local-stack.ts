export interface LocalStack {
  projectId: string;
  host: string;
  auth: number;
  firestore: number;
  storage: number;
  functions: number;
  sandbox: number;
}

declare global {
  interface ImportMetaEnv {
    /** A `LocalStack` as JSON. Unset in a production build. */
    readonly VITE_LOCAL_STACK?: string;
  }
}

/**
 * Where the emulators listen. Call it only inside `if (import.meta.env.VITE_LOCAL_STACK)`, written
 * out in full, so that a production build drops the whole branch.
 */
export const readLocalStack = (json: string) => JSON.parse(json) as LocalStack;
