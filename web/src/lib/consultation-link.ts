import { settings } from '@cobijo/domain/shared/settings';

const CODE_MARK = '{codigo}';

export const linkCarriesCode = settings.links.consultation.includes(CODE_MARK);

/** The provider's address for one patient's card code, or for a visitor. Empty when there is none. */
export const consultationLink = (code: string | null = null) =>
  settings.links.consultation.replaceAll(CODE_MARK, code ?? '');
