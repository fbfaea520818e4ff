import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { MailContent } from '@cobijo/domain/registry/mail/contents';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../context';
import { read } from '../store';
import type { Letter } from './letter';

export type TemplateName = MailContent['template'];

interface AlreadyRead {
  /** The member whom `memberId` names, if they were read for this same letter. */
  knownMember?: Member | null;
}

/** The ids that a message was queued with, its address, and when. */
export type Queued<Name extends TemplateName> = MailContent & { template: Name } & Pick<
    Mail,
    'to' | 'queuedAt' | 'isCopy'
  > &
  AlreadyRead;

/** Reads its records as they are now. Gives null when what it had to say is no longer true. */
export type Template<Name extends TemplateName> = (
  context: Context,
  queued: Queued<Name>,
) => Promise<Letter | null>;

/** What a topic must write, given the e-mails that it declares. */
export type Templates<Content extends MailContent> = {
  [Name in Content['template']]: Template<Name>;
};

/** A template about a member, which has nothing to say once that member is gone. */
export const aboutMember =
  <Input extends { memberId: string }>(
    write: (
      context: Context,
      member: Member,
      queued: Input,
    ) => Promise<Letter | null> | Letter | null,
  ) =>
  async (context: Context, queued: Input & AlreadyRead): Promise<Letter | null> => {
    const member =
      queued.knownMember ?? (await read(context, collections.members.doc(queued.memberId)));
    return member && write(context, member, queued);
  };

/** After a death, whoever reads the mailbox is someone else. */
export const greet = ({ firstName, terms }: Member) =>
  terms.at(-1)?.ending?.reason === 'death'
    ? `A los allegados de ${firstName}:`
    : `Hola, ${firstName}:`;

/** The note under a link to a private file. */
export const SIGN_IN_NOTE = 'Para cuidar sus datos, le pediremos que inicie sesión.';

export const accountButton = ({ siteUrl }: Context) => ({
  label: 'Ir a mi cuenta',
  url: siteUrl + siteRoutes.account,
});
