// Runs the Firebase CLI with two changes to how it starts processes. It would detach the Firestore
// emulator, which then outlives a crash and keeps its port; here it stays in the CLI's process
// group. And it would load the functions without the variables that keep Google's auth library
// away from the cloud metadata address.
const childProcess = require('node:child_process');

const { spawn } = childProcess;
const { METADATA_SERVER_DETECTION, GCE_METADATA_HOST } = process.env;

childProcess.spawn = (command, args, options) => {
  if (!options) return spawn(command, args);
  const env = { ...(options.env ?? process.env), METADATA_SERVER_DETECTION, GCE_METADATA_HOST };
  return spawn(command, args, { ...options, env, detached: false });
};

require('./resume-triggers.cjs');
require('./skip-unheard-events.cjs');
require('firebase-tools/lib/bin/firebase');
