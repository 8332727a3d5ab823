/** The connection codes that a channel takes, format 1. Only each token's hash is kept. */
export type RelayCodesV1 = readonly { readonly label: string; readonly sha256: string; readonly madeAt: number }[]
