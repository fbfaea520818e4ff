import { readCbu } from '../../shared/identifiers/cbu';
import { readCuit } from '../../shared/identifiers/cuil';
import { readable, REQUIRED, text } from '../../shared/schema/fields';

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
