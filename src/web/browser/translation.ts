// A browser's Translate swaps each text node for a <font>. Preact goes on writing to the node that was taken out.

/** When such a node changes, this puts it back, and the browser translates it again. */
export function surviveTranslation(): void {
  const standIns = new WeakMap<Node, Node>();

  const changes = new MutationObserver((records) => {
    for (const { target } of records) {
      const standIn = standIns.get(target);
      standIn?.parentNode?.replaceChild(target, standIn);
    }
  });

  new MutationObserver((records) => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const fonts = [previousSibling, nextSibling].filter((node) => node?.nodeName === "FONT");
      for (const [index, node] of [...removedNodes].entries()) {
        const standIn = addedNodes[index] ?? fonts[0];
        if (!(node instanceof Text) || !standIn) continue;
        standIns.set(node, standIn);
        changes.observe(node, { characterData: true });
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
