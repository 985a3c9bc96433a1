/** Text that names a command's options. A line would otherwise break between their two hyphens and their name. */
export function NoWrapFlags({ text }: { readonly text: string }) {
  return (
    <>
      {text.split(/(--\S+ \S+)/).map((part) =>
        part.startsWith("--") ? (
          <code key={part} class="option">
            {part}
          </code>
        ) : (
          part
        ),
      )}
    </>
  );
}
