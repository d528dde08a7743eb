const given = document.querySelector<HTMLMetaElement>('meta[name=parlour-server]')?.content;

/** The address of the server for live games. A static copy has none, unless it was built with one. */
export const liveServer: string | undefined = given ? new URL(given, location.href).href : undefined;
