import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import type { ImportedMember } from '@cobijo/domain/previous-system/import/operations';
import { fullName } from '@cobijo/domain/people/members/records';
import { drawHeading, drawRows } from '../../../platform/pdf/blocks';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { Sheet } from '../../../platform/pdf/sheet';
import { TEXT } from '../../../platform/pdf/theme';

const TITLE = 'Declaración jurada anterior';

/** Tells an admin where to read a declaration that the previous system keeps. */
export async function renderDeclarationNote(row: ImportedMember, today: Day): Promise<Uint8Array> {
  const sheet = await Sheet.create(TITLE);
  sheet.write(TITLE, TEXT.title);
  sheet.y += 4;
  sheet.write(
    'El titular presentó su declaración jurada en el sistema anterior, donde se conserva. Esta constancia no la reproduce.',
    TEXT.lead,
  );
  drawHeading(sheet, 'Titular');
  drawRows(sheet, [
    ['Nombre', fullName(row)],
    ['CUIL', formatCuil(row.cuil) || 'No informado'],
    ['Fecha de importación', formatDay(today)],
  ]);
  drawHeading(sheet, 'Dónde está el original');
  sheet.write(row.declarationLink?.length ? row.declarationLink : 'La nómina no lo indica.');
  return finishWithLetterhead(sheet, 'Constancia de importación');
}
