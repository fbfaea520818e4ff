import { Fragment } from 'react';

/** For a narrow column: a line may break before the @ or a dot, and so seldom inside a word. */
export const EmailAddress = ({ children }: { children: string }) =>
  children.split(/(?=[@.])/).map((part, at) => (
    <Fragment key={at}>
      {at > 0 && <wbr />}
      {part}
    </Fragment>
  ));
