import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { gather } from '@cobijo/domain/shared/gather';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { accountingDownloads } from '../../features/billing/accounting/downloads';
import { payoutDownloads } from '../../features/billing/payouts/downloads';
import { priceDownloads } from '../../features/billing/prices/downloads';
import { receiptDownloads } from '../../features/billing/receipts/downloads';
import { transferDownloads } from '../../features/billing/transfers/downloads';
import { certificateDownloads } from '../../features/cover/certificates/downloads';
import { claimDownloads } from '../../features/cover/claims/downloads';
import { declarationDownloads } from '../../features/cover/declarations/downloads';
import { policyDownloads } from '../../features/cover/policies/downloads';
import { underwritingDownloads } from '../../features/cover/underwriting/downloads';
import { enrolmentDownloads } from '../../features/insurer/enrolments/downloads';
import { insurerCertificateDownloads } from '../../features/insurer/insurer-certificates/downloads';
import { monthlyMovementDownloads } from '../../features/insurer/monthly-movements/downloads';
import { settlementDownloads } from '../../features/insurer/settlement/downloads';
import { producerDownloads } from '../../features/producers/downloads';
import { producerPayDownloads } from '../../features/producers/pay/downloads';
import { personalDataDownloads } from '../../features/rights/personal-data/downloads';
import type { Context } from '../../platform/context';
import { noSuchFile, type Download } from '../../platform/files/download';
import { previousApiDownloads } from '../../previous-system/api/downloads';
import { exportDownloads } from '../exports/downloads';

type RouteName = keyof typeof fileRoutes;
type Route = string | ((...ids: string[]) => string);
type Serve = (context: Context, ...ids: string[]) => Promise<Download>;

const DOWNLOADS: Record<RouteName, Serve> = gather([
  payoutDownloads,
  priceDownloads,
  receiptDownloads,
  transferDownloads,
  accountingDownloads,
  certificateDownloads,
  policyDownloads,
  declarationDownloads,
  claimDownloads,
  underwritingDownloads,
  enrolmentDownloads,
  insurerCertificateDownloads,
  monthlyMovementDownloads,
  settlementDownloads,
  producerDownloads,
  producerPayDownloads,
  personalDataDownloads,
  previousApiDownloads,
  exportDownloads,
]);

const ANY_ID = '([^/]+)';

/** Matches a route's paths, and captures each id that the route takes. */
function patternOf(route: Route): RegExp {
  const path =
    typeof route === 'string' ? route : route(...Array<string>(route.length).fill(ANY_ID));
  return new RegExp(`^${path.replaceAll('.', '\\.')}$`);
}

const ROUTES = (Object.keys(fileRoutes) as RouteName[]).map((name) => ({
  pattern: patternOf(fileRoutes[name]),
  serve: DOWNLOADS[name],
}));

export async function findDownload(context: Context, path: string): Promise<Download> {
  for (const { pattern, serve } of ROUTES) {
    const ids = pattern.exec(path)?.slice(1);
    if (ids?.every((id) => ID_PATTERN.test(id))) return serve(context, ...ids);
  }
  throw noSuchFile();
}
