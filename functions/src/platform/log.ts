import * as logger from 'firebase-functions/logger';

/** An error's `code`, as the Firebase SDKs and Node set it. */
export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null)?.code;

/** Only the name and message: a provider's error object holds its request, and so our key. */
export const describeError = (error: unknown) =>
  (error instanceof Error ? `${error.name}: ${error.message}` : 'Unknown error').slice(0, 300);

/** `ids` may name records, never their contents. The alerts in docs/deploy.md match `failed`. */
export function logFailure(where: string, error: unknown, ids: Record<string, string> = {}): void {
  const frames =
    error instanceof Error ? error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) : [];
  logger.write({
    severity: 'ERROR',
    message: `${where} failed: ${describeError(error)}`,
    failed: where,
    frames,
    ...ids,
  });
}

/** For a request that we turned down, when many of them would mean that our own set-up is wrong. */
export function logRefusal(where: string, cause: string): void {
  logger.write({ severity: 'WARNING', message: `${where} refused: ${cause}`, refused: where });
}
