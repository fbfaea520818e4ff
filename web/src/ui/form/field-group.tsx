import type { ReactNode } from 'react';
import { Stack } from '../layout';
import styles from './field-group.module.css';

export const FieldGroup = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className={styles.group}>
    <fieldset>
      <legend>{title}</legend>
      <Stack>{children}</Stack>
    </fieldset>
  </div>
);
