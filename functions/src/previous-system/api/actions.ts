import type { Action } from './action';
import { addTransfers } from './actions/add-transfers';
import { addUser } from './actions/add-user';
import { cardPayment } from './actions/card-payment';
import { login } from './actions/login';
import { nominas } from './actions/nominas';
import { addProductor, loginProductor, productores } from './actions/producers';
import { pendingTransfers, updateTransfers } from './actions/review-transfers';
import { update } from './actions/update';
import { uploadCertificadoPdf, uploadPdf } from './actions/uploads';
import { PRODUCT } from './fields';

export const ACTIONS = new Map<unknown, Action>([
  ['Add_user', addUser],
  ['login', login],
  [`${PRODUCT}_update`, update],
  [`${PRODUCT}_upload_pdf`, uploadPdf],
  [`${PRODUCT}_upload_certificado_pdf`, uploadCertificadoPdf],
  [`${PRODUCT}_nominas`, nominas],
  [`${PRODUCT}_add_transfers`, addTransfers],
  [`${PRODUCT}_update_transfers`, updateTransfers],
  [`${PRODUCT}_pending_transfers`, pendingTransfers],
  [`${PRODUCT}_productores`, productores],
  [`${PRODUCT}_add_productor`, addProductor],
  [`${PRODUCT}_login_productor`, loginProductor],
  [`${PRODUCT}_card_payment`, cardPayment],
]);
