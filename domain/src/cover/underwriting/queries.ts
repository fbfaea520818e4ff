import type { DueMark } from '../../shared/storage/due-mark';
import { dueBefore, ofMember, shape } from '../../shared/storage/query-shape';
import { underwritingCollections, type Turn } from './records';

const { entryReviews, reviewNotes, exclusions } = underwritingCollections;

export const underwritingQueries = {
  exclusionsOf: (memberId: string) => shape(exclusions, [ofMember(memberId)]),
  entryReviewsOf: (memberId: string) =>
    shape(entryReviews, [ofMember(memberId)], ['openedAt', 'desc']),
  entryReviewsWaitingFor: (turn: Turn) =>
    shape(entryReviews, [['turn', '==', turn]], ['dueOn', 'asc']),
  settledEntryReviews: () => shape(entryReviews, [['turn', '==', null]], ['openedAt', 'desc']),
  dueEntryReviews: (now: DueMark) => dueBefore(entryReviews, 'workDue', now),
  reviewNotesOf: (memberId: string) => shape(reviewNotes, [ofMember(memberId)]),
  notesOfReview: (memberId: string, reviewId: string) =>
    shape(reviewNotes, [ofMember(memberId), ['reviewId', '==', reviewId]]),
};
