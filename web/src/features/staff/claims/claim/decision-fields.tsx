import { ARTICLE_IDS, ARTICLE_TITLES } from '@cobijo/domain/cover/claims/articles';
import { likelyArticle } from '@cobijo/domain/cover/claims/assessment';
import { extendedDecisionDue } from '@cobijo/domain/cover/claims/clocks';
import { dayCount, DOCUMENT_NAMES, keysOf } from '@cobijo/domain/cover/claims/labels';
import { mostFor } from '@cobijo/domain/cover/claims/pricing';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useFormikContext } from 'formik';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/form/checkbox';
import { FieldGroup } from '@/ui/form/field-group';
import { SelectField, TextAreaField, TextField } from '@/ui/form/fields';
import { Cluster } from '@/ui/layout';
import { READ_BY_MEMBER, type Answers } from './moves';

interface FieldsProps {
  claim: Claim;
  answers: Answers;
}

/** The amount starts empty: a ceiling is not what a claim is worth. */
function AmountFields({ claim, answers: { pricing } }: FieldsProps) {
  const { setFieldValue } = useFormikContext();
  const { dailyLimit, payableDays } = claim.assessment;
  const most = formatMoney(mostFor(claim, pricing.days));
  return (
    <>
      <TextField name="amount" label="Importe" inputMode="decimal" autoComplete="off" />
      <Cluster>
        <Button variant="secondary" size="sm" onClick={() => void setFieldValue('amount', most)}>
          Usar el máximo: {most}
        </Button>
      </Cluster>
      {!!dailyLimit && payableDays.length > 0 && (
        <TextField
          name="days"
          label="Días que reconoce"
          hint={`Si no lo indica, ${dayCount(payableDays.length)}.`}
          inputMode="numeric"
          autoComplete="off"
          optional
        />
      )}
      {pricing.isLast !== undefined && (
        <Checkbox
          label="Es el último pago de este siniestro"
          checked={pricing.isLast}
          onChange={(isLast) => void setFieldValue('isLast', isLast)}
        />
      )}
    </>
  );
}

const ARTICLES = ARTICLE_IDS.map((value) => ({ value, label: ARTICLE_TITLES[value] }));

const ArticleField = ({ claim }: FieldsProps) => (
  <SelectField
    name="article"
    label="Artículo de la póliza"
    placeholder="Elija el artículo"
    hint={`Según la evaluación: ${ARTICLE_TITLES[likelyArticle(claim.assessment)]}.`}
    options={ARTICLES}
  />
);

function ProofFields({ claim, answers: { proof } }: FieldsProps) {
  const { setFieldValue } = useFormikContext();
  const due = formatDay(extendedDecisionDue(claim, proof.extensionDays));
  return (
    <>
      <FieldGroup title="Documentos que pide">
        {keysOf(DOCUMENT_NAMES).map((kind) => {
          const others = proof.kinds.filter((each) => each !== kind);
          return (
            <Checkbox
              key={kind}
              label={DOCUMENT_NAMES[kind]}
              checked={proof.kinds.includes(kind)}
              onChange={(isOn) => void setFieldValue('kinds', isOn ? [...others, kind] : others)}
            />
          );
        })}
      </FieldGroup>
      <TextAreaField name="message" label="Qué tiene que enviar" hint={READ_BY_MEMBER} />
      <TextField
        name="extensionDays"
        label="Días que amplía el plazo"
        hint={`Tendrá que decidir hasta el ${due}, llegue o no.`}
        inputMode="numeric"
        autoComplete="off"
        optional
      />
    </>
  );
}

export const DECISION_FIELDS = { amount: AmountFields, article: ArticleField, proof: ProofFields };
