/**
 * For the emulators that this process starts. Unless they work flat out for long, Java's optimising
 * compiler and its parallel collector take more of the processor than they give back.
 */
export function preferQuickJava() {
  process.env.JAVA_TOOL_OPTIONS ??= '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';
}
