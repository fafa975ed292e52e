// English grammar for the wording table. A translation brings its own.

export function plural(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

const conjunction = new Intl.ListFormat("en-GB");

export function list(items: string[]): string {
  return conjunction.format(items);
}

export function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.?!]$/.test(clause) ? "" : ".");
}
