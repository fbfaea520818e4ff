// Import this first: Firebase's logger keeps the console that it finds, and logs a line for each call.
console.debug = () => undefined;
