import type { FunctionComponent } from "preact";

/** A server keeps its games itself, so the home page has nothing to say about it. */
export const StoragePanel: FunctionComponent<{ onChange: () => void }> = () => null;
