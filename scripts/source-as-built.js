// A module hook. Node 20 cannot run TypeScript, so an import from src/ gets the file that the build made of it.
const [SOURCE, BUILT] = ["../src/", "../dist/"].map((folder) => new URL(folder, import.meta.url).href);

export async function resolve(specifier, context, nextResolve) {
  const found = await nextResolve(specifier, context);
  return found.url.startsWith(SOURCE)
    ? nextResolve(found.url.replace(SOURCE, BUILT).replace(/\.ts$/, ".js"))
    : found;
}
