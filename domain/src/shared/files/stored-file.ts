export interface StoredFile {
  contentType: string;
  size: number;
  sha256: string;
}

/** The only place in Cloud Storage that a browser can write. */
export const uploadPath = (uid: string, uploadId: string) => `uploads/${uid}/${uploadId}`;
