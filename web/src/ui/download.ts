/** Hands a file to the browser to save. */
export function download(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The download may start well after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
