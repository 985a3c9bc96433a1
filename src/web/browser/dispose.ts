/** Removes a listener, or stops whatever was started. */
export type Dispose = () => void;

export function disposeAll(...disposers: Dispose[]): Dispose {
  return () => {
    for (const dispose of disposers) dispose();
  };
}
