import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import { workCollections, type WorkItem } from './records';

export const workPersonalData = {
  work: personalData<WorkItem>({
    find: ({ id }) => [withField(workCollections.work, 'memberId', id)],
    erase: DELETE,
    download: { withheldBecause: 'It only copies records that the download already has.' },
  }),
};
