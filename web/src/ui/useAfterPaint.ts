import { useEffect, useState } from "preact/hooks";

/** The value as it was at the last paint. What shows it is drawn a frame later, so that a move is not one long task. */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(() => value);
  useEffect(() => setPainted(() => value), [value]);
  return painted;
}
