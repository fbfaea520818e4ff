import type { Stage } from '@cobijo/dev/stage/stage';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import Papa from 'papaparse';

type Route = 'insurerMovements' | 'insurerSettlement';

export async function insurerFile(stage: Stage, route: Route, month: string, format = 'csv') {
  const file = await findDownload(stage.context('system'), fileRoutes[route](month, format));
  const text = Buffer.from(file.bytes).toString();
  const options = { delimiter: ';', header: true, skipEmptyLines: true };
  const rows = format === 'csv' ? Papa.parse<Record<string, string>>(text, options).data : [];
  return { ...file, text, rows };
}
