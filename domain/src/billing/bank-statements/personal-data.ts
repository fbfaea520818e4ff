import { ERASED_NAME, personalData, withField } from '../../shared/personal-data/declaration';
import { bankStatementCollections, type StatementRow } from './records';

export const bankStatementPersonalData = {
  statementRows: personalData<StatementRow>(
    {
      find: ({ id }) => [withField(bankStatementCollections.statementRows, 'holder.id', id)],
      // The row stays, so that the bank's credit never counts again.
      erase: ({ credit }, { id }) => ({
        holder: { id, name: ERASED_NAME, email: '', cuil: '', referenceCode: '' },
        credit: { ...credit, text: '', payer: '' },
      }),
      download: {
        key: 'bankCredits',
        title: 'Movimientos del banco',
        contents: ({ credit }) => credit,
      },
    },
    {
      leftAloneBecause:
        "The bank's words in a row that is nobody's, or another member's, may name this person. Nothing shows that the row is theirs.",
    },
  ),
  statementLayouts: { nothingPersonalBecause: "It says which column of a bank's file is which." },
};
