import { object } from 'yup';
import { readCbu } from '../../shared/identifiers/cbu';
import { readCuit } from '../../shared/identifiers/cuil';
import { id, readable, REQUIRED, text } from '../../shared/schema/fields';

const CBU_MESSAGES = {
  empty: REQUIRED,
  format: 'Escriba los 22 números del CBU o CVU. El alias no sirve',
  length: 'El CBU o CVU tiene 22 dígitos',
  checksum: 'El CBU o CVU no es válido: revise que no haya un dígito cambiado',
};

export const cbu = () => readable(readCbu, (cause) => CBU_MESSAGES[cause]).required(REQUIRED);

export const accountFields = () => ({
  holderName: text(120),
  taxId: readable(readCuit, () => 'El CUIL o CUIT no es válido: revise sus 11 dígitos').required(
    REQUIRED,
  ),
  cbu: cbu(),
});

/** Here, so that a member's form does not download the staff's schemas with it. */
export const refundAccountSchema = () => object({ payoutId: id(), ...accountFields() });
