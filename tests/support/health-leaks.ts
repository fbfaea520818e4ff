import { readFileSync } from 'node:fs';
import { DEMO_ACCOUNTS } from '@cobijo/dev/demo/accounts';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { setLogLevel } from 'firebase/firestore';
import { isAllowed, openEnvironment } from '../rules/environment';
import { textOfPdf } from './files';
import { documentsWith, recordsIn } from './records';
import { projectIdOf } from './stages';

/** The facts' fields, the demo's reasons, its reviews' and claims' words, and what every declaration asks. */
const HEALTH =
  /isTotallyDisabled|staysPastAgeLimit|incapacidad total|isAllNo|cardiol|rodilla|exclusion-|evidence-(asked|sent)|enfermedad(es)? del|neumon|fracturé|"fracture"|daily-allowance|surgery|discharge/i;

/** Each file about the members who have a family, the exports that list them, and all evidence. */
async function routesAboutFamilies(stage: Stage) {
  const routes = [fileRoutes.enrolmentsWith('active', 'csv', 'family'), fileRoutes.personalData];
  for (const { id, family, ledgerIds } of await recordsIn(stage, collections.members)) {
    if (family.length === 0) continue;
    const months = (await recordsIn(stage, collections.certificates(id))).map(({ month }) => month);
    routes.push(
      ...family.map(({ declarationId }) => fileRoutes.declaration(id, declarationId)),
      ...months.slice(-1).map((month) => fileRoutes.certificate(id, month)),
      ...ledgerIds.slice(-1).map(fileRoutes.paymentReceipt),
    );
  }
  for (const { id, file } of await recordsIn(stage, collections.reviewNotes))
    if (file) routes.push(fileRoutes.evidence(id));
  return routes;
}

async function textAt(stage: Stage, uid: string, route: string) {
  try {
    const { bytes, contentType } = await findDownload(stage.context({ uid }), route);
    return contentType === 'application/pdf'
      ? await textOfPdf(bytes)
      : Buffer.from(bytes).toString();
  } catch (error) {
    if (error instanceof Refusal) return '';
    throw error;
  }
}

/** For each demo account named, the documents and files with a health fact that it can read. */
export async function healthReadBy(stage: Stage, accounts: (keyof typeof DEMO_ACCOUNTS)[]) {
  setLogLevel('silent');
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  const environment = await openEnvironment(projectIdOf(stage), rules);
  const [paths, routes] = [await documentsWith(stage, HEALTH), await routesAboutFamilies(stage)];
  const found: Record<string, string[]> = {};
  for (const account of accounts) {
    const { uid } = await stage.services.auth.getUserByEmail(DEMO_ACCOUNTS[account]);
    const db = environment.authenticatedContext(uid).firestore();
    const readable: string[] = (found[account] = []);
    for (const path of paths)
      if (await isAllowed(db.doc(path).get({ source: 'server' }))) readable.push(path);
    for (const route of routes)
      if (HEALTH.test(await textAt(stage, uid, route))) readable.push(route);
  }
  await environment.cleanup();
  return found;
}
