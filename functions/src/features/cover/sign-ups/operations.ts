import type { signUpSchemas } from '@cobijo/domain/cover/sign-ups/operations';
import type { Operations } from '../../../platform/operation';
import { stopSignUpReminders } from './stop-reminders';

export const signUpOperations: Operations<typeof signUpSchemas> = { stopSignUpReminders };
