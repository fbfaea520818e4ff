import type {
  OperationInput,
  OperationName,
  OperationResult,
} from '@cobijo/domain/registry/operations';
import type { Access } from './access';
import type { Context } from './context';

/** `run` gets a permitted caller and parsed input. Running it twice must do the work once. */
export interface Operation<Name extends OperationName> {
  access: Access;
  /** It concerns the caller's own login, so a carer cannot do it for a holder. */
  isPersonal?: true;
  run: (context: Context, input: OperationInput<Name>) => Promise<OperationResult<Name>>;
}

/** What a topic must implement, given the schemas that it declares. */
export type Operations<Schemas> = { [Name in keyof Schemas & OperationName]: Operation<Name> };
