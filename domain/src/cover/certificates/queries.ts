import { shape } from '../../shared/storage/query-shape';
import { certificateCollections } from './records';

const { certificates } = certificateCollections;

export const certificateQueries = {
  certificatesOf: (memberId: string) => shape(certificates(memberId), [], ['month', 'desc']),
};
