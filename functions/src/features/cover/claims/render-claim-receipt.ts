import { firstDecisionDue } from '@cobijo/domain/cover/claims/clocks';
import { describeFacts } from '@cobijo/domain/cover/claims/describe-facts';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { CLAIM } from '@cobijo/domain/catalogue/policy';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';
import { drawFacts, drawHeading, drawRows } from '../../../platform/pdf/blocks';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { Sheet } from '../../../platform/pdf/sheet';
import { TEXT } from '../../../platform/pdf/theme';

const TITLE = 'Constancia de denuncia de siniestro';

export async function renderClaimReceipt(claim: Claim): Promise<Uint8Array> {
  const sheet = await Sheet.create(`${TITLE} ${claim.number}`);
  sheet.write(TITLE, TEXT.title);
  sheet.y += 4;
  sheet.write(`${settings.company.legalName} recibió la denuncia que se detalla.`, TEXT.lead);
  sheet.y += 16;
  drawFacts(sheet, [
    ['Número', claim.number],
    ['Recibida el', formatDay(claim.reportedOn)],
    ['Medio', claim.channel === 'web' ? 'Sitio web' : 'Teléfono'],
  ]);
  drawHeading(sheet, 'Lo denunciado');
  drawRows(sheet, [['Titular', claim.holderName], ...describeFacts(claim)]);
  sheet.y += 10;
  sheet.write(claim.description, TEXT.body);
  drawHeading(sheet, 'Plazo para decidir');
  sheet.write(
    `La aseguradora tiene hasta el ${formatDay(firstDecisionDue(claim.reportedOn))} para ` +
      'decidir. Si pide más documentación, puede ampliar ese plazo hasta ' +
      `${CLAIM.proofExtensionDays} días. Si no se pronuncia en plazo, el siniestro queda ` +
      'aceptado.',
    TEXT.body,
  );
  sheet.y += 14;
  sheet.write(
    'Esta constancia acredita la denuncia y su fecha. No implica su aceptación.',
    TEXT.muted,
  );
  return finishWithLetterhead(sheet, 'Contiene datos de salud');
}
