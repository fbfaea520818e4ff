import type { Month } from '../calendar/days';

/** Downloads. All but the blank form need the caller's ID token as a bearer token. */
export const fileRoutes = {
  declarationForm: '/files/declaration-form',
  declaration: (memberId: string, id: string) => `/files/declarations/${memberId}/${id}`,
  certificate: (memberId: string, month: Month) => `/files/certificates/${memberId}/${month}`,
  insurerCertificate: (memberId: string, month: Month) =>
    `/files/insurer-certificates/${memberId}/${month}`,
  certificateUpload: (id: string) => `/files/certificate-uploads/${id}`,
  enrolments: (scope: string, format: string) => `/files/enrolments/${scope}/${format}`,
  /** `extra` is `family`. */
  enrolmentsWith: (scope: string, format: string, extra: string) =>
    `/files/enrolments/${scope}/${format}/${extra}`,
  personalData: '/files/personal-data',
  paymentReceipt: (paymentId: string) => `/files/payment-receipts/${paymentId}`,
  transferReceipt: (transferId: string) => `/files/transfer-receipts/${transferId}`,
};

/** The only place in Cloud Storage that a browser can write. */
export const uploadPath = (uid: string, uploadId: string) => `uploads/${uid}/${uploadId}`;
