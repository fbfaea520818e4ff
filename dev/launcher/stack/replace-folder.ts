import { existsSync, renameSync, rmSync } from 'node:fs';

const previousOf = (folder: string) => `${folder}-previous`;

const remove = (folder: string) => {
  rmSync(folder, { recursive: true, force: true });
};

/** Keeps the old contents aside until the new are in place, so a kill at any point leaves one whole. */
export function replaceFolder(folder: string, draft: string) {
  recoverFolder(folder);
  if (existsSync(folder)) renameSync(folder, previousOf(folder));
  renameSync(draft, folder);
  remove(previousOf(folder));
}

/** Puts right a replacement that was killed halfway. */
export function recoverFolder(folder: string) {
  if (!existsSync(previousOf(folder))) return;
  if (existsSync(folder)) remove(previousOf(folder));
  else renameSync(previousOf(folder), folder);
}
