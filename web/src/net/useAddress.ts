import { host } from "#host";
import { useEffect, useRef, useState } from "preact/hooks";

/** What an image or a link can use for a path of the application. Until that is ready, the last one stays. */
export function useAddress(path: string | undefined): string | undefined {
  const [, setReady] = useState<string>();
  const last = useRef<string | undefined>(undefined);
  const address = path === undefined ? undefined : host.addressOf(path);
  if (!(address instanceof Promise)) last.current = address;
  useEffect(() => {
    // A picture that cannot be made stays empty, as one that a server refuses would.
    if (address instanceof Promise) address.then(setReady, () => undefined);
  }, [address]);
  return last.current;
}
