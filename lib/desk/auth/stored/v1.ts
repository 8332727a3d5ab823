/** An account at the desk, format 1. */
export interface AccountV1 {
  readonly name: string
  readonly role: 'operator' | 'journalist'
  /** scrypt with N = 2^15, r = 8 and p = 3, in base64url. */
  readonly password: { readonly salt: string; readonly scrypt: string }
  /** Signs this account's cookies. A new one signs everybody out of it. */
  readonly cookieKey: string
  readonly tokens: readonly { readonly label: string; readonly sha256: string }[]
}
