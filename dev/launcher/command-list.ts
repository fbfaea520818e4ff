/** Resolves to the exit code. */
type Command = (args: string[]) => Promise<number>;

export const COMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import('./commands/demo')).start,
  dev: async () => (await import('./commands/demo')).startWithHotReload,
  test: async () => (await import('./commands/run-tests')).runTests,
  'test-slow': async () => (await import('./commands/run-tests')).runSlowTests,
  bench: async () => (await import('./commands/bench')).bench,
  'test-stack': async () => (await import('./commands/shared-stack')).testStack,
  deploy: async () => (await import('./commands/deploy')).deploy,
  'deploy-check': async () => (await import('./commands/deploy')).deployCheck,
  'export-demo': async () => (await import('./commands/export-demo')).exportDemo,
  'grant-admin': async () => (await import('./commands/grant-admin')).grantAdmin,
  'rescue-admin': async () => (await import('./commands/rescue-admin')).rescueAdmin,
  verify: async () => (await import('./commands/verify')).verify,
  statement: async () => (await import('./commands/read-statement')).printStatement,
  import: async () => (await import('./commands/import-members')).importMembers,
};
