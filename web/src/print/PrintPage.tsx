export function PrintPage({ path }: { path: string[] }) {
  return <main>{path.join("/")}</main>;
}
