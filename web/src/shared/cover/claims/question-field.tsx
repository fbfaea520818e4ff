import { CLAIM_BENEFITS, CLAIM_TYPES } from '@cobijo/domain/cover/claims/claim-types';
import { ACTIVITIES, FRACTURE_SITES, keysOf } from '@cobijo/domain/cover/claims/labels';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import { useFormikContext } from 'formik';
import { useToday } from '@/lib/use-today';
import { Checkbox } from '@/ui/form/checkbox';
import { FieldGroup } from '@/ui/form/field-group';
import { RecentDayField } from '@/ui/form/day-fields';
import { SelectField, TextAreaField, TextField } from '@/ui/form/fields';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import type { Question, ReportValues } from './report-values';

/** Anyone who is or was on the policy, once each: someone who was added again has two entries. */
function PersonField({ label, member }: { label: string; member: Member }) {
  const { personId } = useFormikContext<ReportValues>().values;
  const chosen = member.family.filter(({ id }) => id === personId);
  const relatives = new Map([...member.family, ...chosen].map((each) => [each.cuil, each]));
  if (relatives.size === 0) return null;
  const options = [{ ...member, id: HOLDER }, ...relatives.values()].map((person) => ({
    value: person.id,
    label: fullName(person),
  }));
  const placeholder = personId ? undefined : 'Elija a la persona';
  return <SelectField name="personId" label={label} options={options} placeholder={placeholder} />;
}

function ActivitiesField({ label }: { label: string }) {
  const { values, setFieldValue } = useFormikContext<ReportValues>();
  return (
    <FieldGroup title={label}>
      {keysOf(ACTIVITIES).map((activity) => {
        const others = values.activities.filter((each) => each !== activity);
        return (
          <Checkbox
            key={activity}
            label={ACTIVITIES[activity]}
            checked={values.activities.includes(activity)}
            onChange={(isOn) =>
              void setFieldValue('activities', isOn ? [...others, activity] : others)
            }
          />
        );
      })}
    </FieldGroup>
  );
}

const SITES = keysOf(FRACTURE_SITES).map((value) => ({ value, label: FRACTURE_SITES[value] }));

interface QuestionFieldProps {
  name: Question;
  label: string;
  member: Member;
}

export function QuestionField({ name, label, member }: QuestionFieldProps) {
  const today = useToday();
  // A browser keeps what is typed in a field that it may complete.
  const field = { name, label, autoComplete: 'off' };
  switch (name) {
    case 'personId':
      return <PersonField label={label} member={member} />;
    case 'eventOn':
      return <RecentDayField {...field} max={today} />;
    case 'dischargedOn':
    case 'bornOn':
    case 'replacesFrom':
      return <RecentDayField {...field} max={today} optional />;
    case 'fractureSite':
      return <SelectField {...field} options={SITES} placeholder="Otro, o no lo sé" optional />;
    case 'babies':
      return <TextField {...field} inputMode="numeric" />;
    case 'activities':
      return <ActivitiesField label={label} />;
    case 'studyCode':
      return <TextField {...field} inputMode="decimal" optional />;
    case 'description':
      return <TextAreaField {...field} hint="Con sus palabras: una línea alcanza." />;
  }
}

/** The cases of the chosen benefit that have a waiting period of their own. */
export function SpecialCaseField() {
  const { benefit } = useFormikContext<ReportValues>().values;
  const usual = CLAIM_TYPES[benefit].caseOf ?? benefit;
  const cases = CLAIM_BENEFITS.filter((each) => CLAIM_TYPES[each].caseOf === usual);
  if (cases.length === 0) return null;
  const options = [
    ...cases.map((value) => ({ value, label: CLAIM_TYPES[value].phrase })),
    { value: usual, label: 'Es otro caso, o no lo sé' },
  ];
  return <RadioCardsField name="benefit" label="¿Cuál es su caso?" options={options} />;
}
