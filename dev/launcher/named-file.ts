import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { LauncherError } from './output';

const PROBLEMS: Record<string, string> = {
  ENOENT: 'No existe.',
  EISDIR: 'Es una carpeta.',
  EACCES: 'No hay permiso para leerlo.',
};

/** The bytes of a file named on the command line. */
export async function readNamedFile(name: string, maxBytes: number, tooLarge: string) {
  // npm runs its scripts from the project's root, wherever the operator stands.
  const path = resolve(process.env.INIT_CWD ?? '.', name);
  let problem = tooLarge;
  try {
    if ((await stat(path)).size <= maxBytes) return await readFile(path);
  } catch (error) {
    problem = PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'No se pudo abrir.';
  }
  throw new LauncherError(`${path}: ${problem}`);
}
