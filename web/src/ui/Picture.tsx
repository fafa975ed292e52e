import { host } from "#host";
import type { ComponentProps } from "preact";
import { useAddress } from "../net/useAddress";

/** An image that the application draws. */
export function Picture({ src, ...rest }: Omit<ComponentProps<"img">, "src"> & { src: string | undefined }) {
  return <img src={useAddress(src)} {...rest} />;
}

/** The same inside an SVG. */
export function SvgPicture({ href, ...rest }: Omit<ComponentProps<"image">, "href"> & { href: string }) {
  return <image href={useAddress(href)} {...rest} />;
}

export function preload(path: string): void {
  Promise.resolve(host.addressOf(path)).then((address) => (new Image().src = address), () => undefined);
}
