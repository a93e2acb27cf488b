export function WorkshopPage({ path }: { path: string[] }) {
  return <main>{path.join("/")}</main>;
}
