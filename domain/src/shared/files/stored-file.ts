export interface StoredFile {
  contentType: string;
  size: number;
  sha256: string;
}
