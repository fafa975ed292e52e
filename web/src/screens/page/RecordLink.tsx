import type { ComponentProps } from "preact";
import { api } from "../../net/api";
import type { View } from "../../net/types";
import { useAddress } from "../../net/useAddress";
import { LinkButton } from "../../ui/Button";

/** Downloads the game's record. */
export function RecordLink({ view, ...rest }: { view: View } & ComponentProps<typeof LinkButton>) {
  return <LinkButton icon="download" href={useAddress(api.recordUrl(view.id, view.version))} {...rest} />;
}
