export function projectPath(specifier: string, importer: string): string | undefined;
