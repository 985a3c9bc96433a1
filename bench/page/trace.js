/** The events of these categories in the browser's own trace, from now until `untilEnd` is done. */
export async function trace({ browser, page }, categories, untilEnd) {
  await browser.startTracing(page, { categories });
  await untilEnd();
  return JSON.parse(await browser.stopTracing()).traceEvents;
}
