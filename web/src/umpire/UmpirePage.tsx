export function UmpirePage({ path }: { path: string[] }) {
  return <main>{path.join("/")}</main>;
}
