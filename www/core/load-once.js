/**
 * Every caller shares one load, but one that fails is tried again.
 * @type {(load: () => Promise<unknown>) => () => Promise<unknown>}
 */
export function loadOnce(load) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
