export function LabPage({ path }: { path: string[] }) {
  return <main>{path.join("/")}</main>;
}
