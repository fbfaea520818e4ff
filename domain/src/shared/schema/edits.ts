// An edit form sends all its fields, and names the ones that its user changed. Only those are
// saved, so the form never undoes what someone else changed while it was open.
import { array } from 'yup';
import { text } from './fields';

const MAX_FIELDS = 40;
const INVALID = 'Este dato no es válido';

/** For an operation's schema. A call that leaves it out saves every field. */
export const editedFields = () => array(text(60)).typeError(INVALID).max(MAX_FIELDS, INVALID);

interface Edit {
  editedFields?: string[];
}

/** The fields whose value is no longer the one that the form opened with. */
export const fieldsEdited = <Values extends object>(opened: Values, values: Values) =>
  (Object.keys(values) as (keyof Values & string)[]).filter(
    (name) => values[name] !== opened[name],
  );

export const wasEdited = <Input extends Edit>(input: Input, name: keyof Input & string) =>
  input.editedFields?.includes(name) ?? true;

/** The fields as they are saved now, with the user's edits over them. */
export function withEdits<Fields extends object>(
  saved: Fields,
  input: NoInfer<Fields> & Edit,
): Fields {
  const names = Object.keys(saved) as (keyof Fields & string)[];
  const edits = names
    .filter((name) => wasEdited(input, name))
    .map((name) => [name, input[name]] as const);
  return { ...saved, ...Object.fromEntries(edits) };
}
