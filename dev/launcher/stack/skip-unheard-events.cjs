// The Auth and Storage emulators tell the Functions emulator of every new login or file with two
// HTTP calls, even when no function listens. They are skipped until one does.
const { AuthCloudFunction } = require('firebase-tools/lib/emulator/auth/cloudFunctions');
const { EmulatorRegistry } = require('firebase-tools/lib/emulator/registry');
const { StorageCloudFunctions } = require('firebase-tools/lib/emulator/storage/cloudFunctions');

function nobodyListens() {
  const listeners = EmulatorRegistry.get('functions')?.multicastTriggers;
  return listeners !== undefined && Object.keys(listeners).length === 0;
}

for (const { prototype } of [AuthCloudFunction, StorageCloudFunctions]) {
  const { dispatch } = prototype;
  prototype.dispatch = function (...event) {
    return nobodyListens() ? Promise.resolve() : dispatch.apply(this, event);
  };
}
