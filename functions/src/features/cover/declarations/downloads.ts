import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadDeclarationForm, downloadDeclaration } from './download-declaration';

export const declarationDownloads: Downloads<typeof declarationRoutes> = {
  declarationForm: downloadDeclarationForm,
  declaration: downloadDeclaration,
};
