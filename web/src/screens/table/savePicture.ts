import { host } from "#host";
import { download } from "../../ui/download";

const LONGEST_SIDE = 2800;

/** Downloads an SVG as a PNG, which every photo album and messenger takes. */
export async function savePicture(path: string, name: string): Promise<void> {
  const image = new Image();
  image.src = await host.addressOf(path);
  await image.decode();
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The canvas gave no picture.");
  download(blob, name);
}
