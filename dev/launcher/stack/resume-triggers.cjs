// To turn its triggers on again, the Functions emulator would read the functions anew and end every
// warm process, which costs seconds. The code has not changed, so here it only lets events through.
const { FunctionsEmulator } = require('firebase-tools/lib/emulator/functionsEmulator');

FunctionsEmulator.prototype.reloadTriggers = function () {
  for (const trigger of Object.values(this.triggers)) trigger.enabled = true;
  return Promise.resolve();
};
