// English grammar for the wording table. A translation brings its own.

export function plural(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

const conjunction = new Intl.ListFormat("en-GB");

export function list(items: string[]): string {
  return conjunction.format(items);
}
