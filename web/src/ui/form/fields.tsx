import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../button';
import {
  Input,
  Select,
  TextArea,
  type InputProps,
  type SelectProps,
  type TextAreaProps,
} from './controls';
import { useBoundField } from './use-bound-field';

type Bound<Props> = Props & { name: string };

export const TextField = (props: Bound<InputProps>) => (
  <Input aria-required={!props.optional} {...useBoundField(props.name)} {...props} />
);

export const TextAreaField = (props: Bound<TextAreaProps>) => (
  <TextArea aria-required={!props.optional} {...useBoundField(props.name)} {...props} />
);

export const SelectField = (props: Bound<SelectProps>) => (
  <Select aria-required={!props.optional} {...useBoundField(props.name)} {...props} />
);

export function PasswordField(props: Bound<InputProps>) {
  const [isShown, setShown] = useState(false);
  return (
    <TextField
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      adornment={
        <IconButton
          icon={isShown ? EyeOff : Eye}
          label={isShown ? 'Ocultar contraseña' : 'Mostrar contraseña'}
          onClick={() => setShown(!isShown)}
        />
      }
      {...props}
    />
  );
}
