export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** How long to wait after this many failures in a row. The jitter spreads the rush after a restart. */
export function backoff(failures: number): number {
  return Math.min(4000, 200 * 2 ** failures) * (0.75 + Math.random() / 2);
}
