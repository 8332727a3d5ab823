import { StoredFormat } from '../../../base/stored-format.js'

/** The open links to the first operator's form that a cluster's nodes have printed. */
export type InvitationsV1 = readonly { readonly sha256: string; readonly expiresAt: number }[]

export const INVITATIONS_FORMAT: StoredFormat<InvitationsV1> = new StoredFormat('invitations')
